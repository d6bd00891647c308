"""An event's page, its questions, and everywhere that answers and payments go."""

from datetime import date
from decimal import Decimal

import pytest

from boardtime.exports.account import export_account
from boardtime.exports.tables import table_rows
from boardtime.privacy.anonymizing import anonymize
from boardtime.privacy.merging import merge_people
from league.errors import Invalid
from league.models import Actor
from league.rules.spreadsheets.writing import as_csv
from league.services.imports import Import
from league.services.people.people import add_person
from tests.support.club import Member
from tests.support.forms import OpenForm
from tests.support.trail import audited
from tournaments.models import Answer, DeskNote, Payment
from tournaments.queries.entries.desk import desk_rows
from tournaments.services.copying import copy_tournament
from tournaments.services.entries.answers import change_answers
from tournaments.services.entries.attendance import withdraw
from tournaments.services.entries.desk import write_note
from tournaments.services.entries.entries import update_entry
from tournaments.services.entries.imports import import_entries
from tournaments.services.entries.payments import record_payment
from tournaments.services.entries.questions import (
    add_question,
    change_question,
    remove_question,
)
from tournaments.services.tournaments import update_tournament

SHEET = """Team,Coach,Phone,T-shirt size,Paid
Tin Titans,Ann Vale,(555) 010-0001,m,yes
Felt Rockets,Dan Roy,+1 555 010 0002,,$10
Buzz Kings,Zoë Marsh,,L,no
"""


@pytest.fixture
def event(club):
    event = club.event(
        1,
        fee=Decimal(25),
        how_to_pay="Cash at the door",
        description="Lunch is <free>.",
        starts_on=date(2030, 3, 2),
        ends_on=date(2030, 3, 3),
        registration="anyone",
        cap=8,
    )
    event.phone = add_question(event.actor, event.tournament, "Phone", required=True)
    event.shirt = add_question(event.actor, event.tournament, "Shirt size", ["M", "L"])
    change_answers(event.actor, event[1], {event.phone.id: "555-0100"})
    return event


def state(event):
    event.tournament.refresh_from_db()
    return {
        row.entry.name: (*(text for _, text in row.answers), row.balance.paid)
        for row in desk_rows(event.tournament)
    }


def run(event, sheet):
    event.tournament.refresh_from_db()
    done = import_entries(event.actor, event.tournament, Import(sheet))
    return done.created, done.updated, done.unchanged


def test_the_public_page_says_what_a_coach_needs(event):
    page = Member().pages.get(event.tournament.get_absolute_url()).text
    for words in (
        "Sat Mar 2, 2030 to Sun Mar 3, 2030",
        "Lunch is &lt;free&gt;.",
        "$25",
        "Cash at the door",
        "7 places left",
        "/sign-up/",
    ):
        assert words in page


def test_the_last_day_follows_the_first_and_cannot_precede_it(event):
    moved = update_tournament(event.actor, event.tournament, starts_on=date(2030, 4, 6))
    assert moved.ends_on == date(2030, 4, 7)
    with pytest.raises(Invalid, match="before the first day"):
        update_tournament(event.actor, moved, ends_on=date(2030, 4, 5))
    assert update_tournament(event.actor, moved, starts_on=None).ends_on is None


def test_a_copy_has_the_page_and_the_questions_but_nothing_private(event):
    record_payment(event.actor, event[1], Decimal(25))
    write_note(event.actor, event[1], "Needs a chair")
    copy = copy_tournament(event.actor, event.tournament, "Again", date(2031, 3, 1))
    assert (copy.fee, copy.how_to_pay) == (25, "Cash at the door")
    assert (copy.description, copy.ends_on) == ("Lunch is <free>.", date(2031, 3, 2))
    [row] = desk_rows(copy)
    assert row.answers == [("Phone", ""), ("Shirt size", "")]
    assert (row.balance.owes, row.note) == (25, "")


def test_a_coach_answers_when_registering(club, event):
    coach = club.member("Ann Vale")
    address = f"tournaments/{event.tournament.id}/"
    refused = coach.api.post(f"{address}entries/", name="Titans")
    assert "“Phone” needs an answer" in refused.text
    form = OpenForm(coach, f"/{address}register/")
    assert "required" in form.send(name="Titans").errors
    typed = {f"answer_{event.phone.id}": "555-0101", f"answer_{event.shirt.id}": "L"}
    assert form.send(name="Titans", **typed) is None
    assert state(event)["Titans"] == ("555-0101", "L", 0)


def test_answers_are_for_staff_and_that_coach(club, event):
    entry, tournament = event[1], event.tournament
    rival = club.member("Rival")

    def sees(member):
        texts = [
            member.pages.get(entry.get_absolute_url()).text,
            str(member.api.get(f"entries/{entry.id}/")),
            str(list(table_rows(member.actor, tournament, "entries"))),
        ]
        return ["555-0100" in text for text in texts]

    assert sees(club.referee) == [True, True, True]
    assert sees(event.coaches[1]) == [True, True, False]
    assert sees(rival) == sees(Member()) == [False, False, False]
    assert "555" not in str(audited(club.league))
    update_entry(event.actor, entry, coach=rival.person)
    assert sees(rival) == [False, False, False]
    assert b"555-0100" not in export_account(rival.actor).read()


def test_a_coachs_download_has_their_answers_and_payments_but_no_note(event):
    record_payment(event.actor, event[1], Decimal("12.34"))
    write_note(event.actor, event[1], "Check bounced")
    data = export_account(event.coaches[1].actor).read().decode()
    assert ("555-0100" in data, "12.34" in data) == (True, True)
    assert "bounced" not in data


def test_answers_follow_a_merge_and_go_with_anonymizing(club, event):
    record_payment(event.actor, event[1], Decimal(25))
    write_note(event.actor, event[1], "Lives on Elm Street")
    kept = add_person(event.actor, club.league, "Coach One")
    kept = merge_people(event.actor, kept, event.coaches[1].person)
    assert state(event)["T1"] == ("555-0100", "", 25)
    withdraw(event.actor, event[1])
    anonymize(event.actor, kept)
    assert [model.objects.count() for model in (Answer, DeskNote, Payment)] == [0, 0, 1]


def test_an_answer_outlasts_its_choice_but_not_its_question(club, event):
    change_answers(event.actor, event[1], {event.shirt.id: "l"})
    change_question(event.actor, event.shirt, choices=["S", "M"])
    form = OpenForm(club.official, f"/teams/{event[1].id}/answers/")
    assert form.send(**{f"answer_{event.phone.id}": ""}) is None
    assert state(event)["T1"] == ("", "L", 0)
    remove_question(event.actor, event.shirt)
    assert not Answer.objects.exists()


@pytest.mark.parametrize(
    ("label", "choices", "complaint"),
    [
        ("phone?", [], "already has a place for “Phone”"),
        ("Email", [], "already has a place for “Email”"),
        ("???", [], "in words"),
        ("Lunch", ["Ham, Cheese"], "each on its own line"),
    ],
)
def test_a_question_that_would_not_work_is_refused(event, label, choices, complaint):
    with pytest.raises(Invalid, match=complaint):
        add_question(event.actor, event.tournament, label, choices)


def test_a_sign_up_sheet_fills_answers_and_payments_once(event):
    assert run(event, SHEET) == (3, 0, 0)
    assert state(event) == {
        "Buzz Kings": ("", "L", 0),
        "Felt Rockets": ("+1 555 010 0002", "", 10),
        "T1": ("555-0100", "", 0),
        "Tin Titans": ("(555) 010-0001", "M", 25),
    }
    assert run(event, SHEET) == (0, 0, 3)
    assert run(event, SHEET.replace(",,$10", ",M,yes").replace(",L,", ",M,")) == (
        0,
        2,
        1,
    )
    assert state(event)["Felt Rockets"] == ("+1 555 010 0002", "M", 25)
    assert state(event)["Buzz Kings"] == ("", "M", 0)


def test_the_same_sheet_adds_nothing_after_a_refund_or_a_new_fee(event):
    run(event, SHEET)
    for entry in event.tournament.entries.exclude(payments=None):
        record_payment(event.actor, entry, Decimal(-10))
    update_tournament(event.actor, event.tournament, fee=Decimal(30))
    assert run(event, SHEET) == (0, 0, 3)


def test_the_export_can_be_imported_again(event):
    run(event, SHEET)
    exported = as_csv(table_rows(event.actor, event.tournament, "entries"))
    assert b"Phone,Shirt size,Paid,Owes" in exported
    assert b"'+1 555 010 0002" in exported
    assert run(event, exported) == (0, 0, 4)
    assert "Paid" not in next(table_rows(Actor(), event.tournament, "entries"))


def test_a_bad_cell_names_its_row_and_saves_nothing(event):
    with pytest.raises(Invalid) as refusal:
        run(event, SHEET.replace(",m,", ",XL,").replace("$10", "soon"))
    assert "Row 2, “Tin Titans”: “XL” is not a choice" in refusal.value.message
    assert "Row 3, Paid: “soon” does not say" in refusal.value.message
    assert list(state(event)) == ["T1"]
