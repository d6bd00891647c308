from itertools import product
from urllib.parse import unquote

import pytest

from league.rules.looks import (
    BLACK,
    READABLE,
    WHITE,
    Look,
    contrast,
    usual_colors,
    usual_letters,
)


def test_contrast_is_as_wcag_gives_it():
    assert contrast(WHITE, BLACK) == pytest.approx(21)
    assert contrast("#767676", WHITE) == pytest.approx(4.54, abs=0.01)


def test_text_can_be_read_on_any_color():
    for channels in product(range(0, 256, 17), repeat=3):
        color = f"#{bytes(channels).hex()}"
        look = Look(color, "#808080", "A")
        assert contrast(color, look.ink) >= READABLE
        assert contrast(color, look.letter_color) >= READABLE
        assert contrast(WHITE, look.ink_on_white) >= READABLE


def test_letters_take_the_second_color_where_it_can_be_read():
    steel, pale = Look("#101820", "#ffb612", "PIT"), Look(WHITE, "#ffffee", "X")
    assert (steel.letter_color, steel.is_light) == ("#ffb612", False)
    assert (pale.letter_color, pale.is_light) == (BLACK, True)
    assert steel.colors == ["#101820", "#ffb612"]


@pytest.mark.parametrize(
    ("name", "letters"),
    [
        ("Steelers", "STE"),
        ("Motor City Hum", "MCH"),
        ("The Sons of Prong", "SP"),
        ("Walt's Wobblers", "WW"),
        ("Team 12", "T12"),
        ("The", "THE"),
        ("Éclair", "ÉCL"),
        ("!!!", "?"),
    ],
)
def test_a_monogram(name, letters):
    assert usual_letters(name) == letters


def test_a_name_keeps_its_colors_and_another_gets_others():
    assert usual_colors("Steelers") == usual_colors(" steelers")
    assert usual_colors("Steelers") != usual_colors("Browns")


def test_a_badge_is_the_logo_or_else_a_monogram_whose_letters_stay_text():
    assert Look(BLACK, WHITE, "A", "/logos/a.png").badge == "/logos/a.png"
    assert ">&lt;a&gt;</text>" in unquote(Look(BLACK, WHITE, "<a>").badge)
