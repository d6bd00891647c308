import re

import pytest
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.html import strip_tags

from games.rules.reference import strategy as reference_strategy
from games.rules.reference import text as reference_text
from games.rules.reference.articles import reference
from tests.games.rules.scorer import ADVANCED, STRATEGY

ELECTRIC = re.compile(
    r"\b(boards?|figures?|electric|motor|bases?|audibles?|pivot|ballast)\b",
    re.IGNORECASE,
)


@pytest.mark.parametrize(
    ("title", "fact"),
    [
        ("Figure types", "sprinter"),
        ("Fair-catch kick", "off a tee"),
        ("Backward pass", "it is a fumble"),
        ("Bench area", "15 and 50"),
        ("Goal post", "at most 2.75 in"),
    ],
)
def test_a_referee_finds_the_rule(title, fact):
    [entry] = [entry for entry in reference(ADVANCED) if entry.title == title]
    assert fact in entry.text


def test_every_reading_and_drawing_belongs_to_an_entry():
    assert {*reference_text.READINGS, *reference_text.DRAWINGS} <= {
        e.title for e in reference(ADVANCED)
    }
    assert set(reference_strategy.READINGS) <= {
        entry.title for entry in reference(STRATEGY)
    }


def test_the_spelling_is_american():
    for entry in (*reference(ADVANCED), *reference(STRATEGY)):
        assert not re.search(
            "fence|centre|team-mate", f"{entry.title} {entry.text} {entry.reading}"
        )


def test_the_drawings_are_labeled_from_the_rulebook_in_force(settings):
    [engine] = settings.TEMPLATES
    settings.TEMPLATES = [
        engine | {"OPTIONS": engine["OPTIONS"] | {"string_if_invalid": "MISSING"}}
    ]
    rules = ADVANCED.amended(
        {"formation.depth_yards": 25, "player.base_length_mm": 33500}
    )
    page = render_to_string(
        "games/console/reference.html", {"entries": reference(rules)}
    )
    drawings = re.findall(
        r'<svg [^>]*role="img" aria-label="\w.*?</svg>', page, re.DOTALL
    )
    assert (len(drawings), "MISSING" in page) == (6, False)
    for label, told in (
        (">25 yd<", "is 25 yards deep"),
        (">Base 33.5 mm<", "a base of 33.5 mm"),
    ):
        assert any(label in drawing and told in drawing for drawing in drawings)


def test_football_strategy_shows_only_its_own_rules(club):
    tournament = club.event(2, rulebook="football_strategy").tournament
    entries = club.director.api.get(f"tournaments/{tournament.id}/reference/")[
        "results"
    ]
    assert "Kickoff fumbles" in [entry["title"] for entry in entries]
    assert not ELECTRIC.findall(str(entries))
    for url in (
        *(
            reverse(name, args=[tournament.id])
            for name in ("reference", "announcements", "exception")
        ),
        tournament.edition.get_absolute_url(),
        reverse("propose", args=[tournament.edition.id]),
    ):
        page = club.commissioner.pages.get(url)
        assert page.status_code == 200
        assert not ELECTRIC.findall(strip_tags(page.text)), url
