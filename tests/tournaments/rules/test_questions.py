from decimal import Decimal

import pytest

from league.rules.spreadsheets.errors import SpreadsheetError
from league.rules.spreadsheets.source import Source
from tournaments.rules.imports.entries import read_entries
from tournaments.rules.imports.registration_columns import (
    PAID,
    parse_paid,
    question_column,
    same_heading,
)
from tournaments.rules.questions import accepted_answer, tidy_choices

MORE = [
    PAID,
    question_column("phone", "Phone"),
    question_column("kin", "Emergency contact"),
]


def test_choices_lose_blanks_and_repeats():
    assert tidy_choices([" Small ", "", "small", "Large"]) == ["Small", "Large"]


@pytest.mark.parametrize(
    ("text", "choices", "kept"),
    [
        ("anything", [], "anything"),
        ("", ["S", "M"], ""),
        ("m", ["S", "M"], "M"),
        ("xl", ["S", "M"], "XL"),
        ("L", ["S", "M"], None),
    ],
)
def test_an_answer_is_a_choice_or_the_one_already_stored(text, choices, kept):
    assert accepted_answer(text, choices, stored="XL") == kept


@pytest.mark.parametrize(
    ("label", "taken"),
    [
        ("E-mail", "Email"),
        ("Paid?", "Paid"),
        ("Your phone", "Phone"),
        ("Emergency phone", None),
    ],
)
def test_a_question_may_not_pass_for_another_column(label, taken):
    assert same_heading(label, {"q": "Phone"}) == taken


@pytest.mark.parametrize("cell", ["Yes", "x", "TRUE", "✓", "Paid cash", "PAID!"])
def test_ways_to_say_paid_in_full(cell):
    assert parse_paid(cell) is True


@pytest.mark.parametrize(
    ("cell", "paid"), [("No", 0), ("0", 0), ("$1", 1), ("10.00", 10)]
)
def test_ways_to_say_how_much(cell, paid):
    assert parse_paid(cell) == Decimal(paid)
    assert parse_paid(cell) is not True


@pytest.mark.parametrize(
    ("cell", "complaint"),
    [("1", "yes or one dollar"), ("at the door", "Write yes, no")],
)
def test_a_doubtful_paid_cell_is_not_guessed(cell, complaint):
    with pytest.raises(SpreadsheetError, match=complaint):
        parse_paid(cell)


def test_headings_find_their_questions():
    sheet = (
        "Name,Emergency contact phone,Cell phone number,Emergency contact,Paid?\n"
        "Ann Vale,555-0199,555-0100,Joe Vale,yes\n"
        "Dan Roy,,,,\n"
    )
    ann, dan = read_entries(Source(sheet), MORE).rows
    assert (ann.answers, ann.paid) == ({"phone": "555-0100", "kin": "Joe Vale"}, True)
    assert (dan.answers, dan.paid) == ({}, None)


def test_a_note_in_a_list_is_not_taken_for_a_heading():
    parsed = read_entries(Source("Tin Titans, Paid\nDan Roy\n"), MORE)
    assert parsed.table.header is None
    assert len(parsed.rows) == 2
