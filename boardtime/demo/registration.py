"""The demo's fees, questions, sign-in cards and scale checks."""

from decimal import Decimal
from uuid import uuid4

from boardtime.demo.cast import Club
from inspections.services.station.scales import check_scale
from league.rules.access import Role
from tournaments.models import Entry, Tournament
from tournaments.services.cards import make_cards
from tournaments.services.entries.answers import change_answers
from tournaments.services.entries.desk import write_note
from tournaments.services.entries.payments import record_payment
from tournaments.services.entries.questions import add_question
from tournaments.services.entries.sign_ups import sign_up
from tournaments.services.tournaments import update_tournament

FEE = Decimal("25.00")
SIZES = ("Small", "Medium", "Large", "Extra large")
DESCRIPTION = (
    "Doors open at 7:30 and the first kickoff is at 9:30. "
    "Bring dark and white jerseys. We supply the boards, posts and lunch."
)


def fees_and_questions(club: Club) -> None:
    official = club.staff(Role.OFFICIAL)
    events = club.league.tournaments

    coming = events.get(name="Frostbite Open")
    first, second, *_ = _set_up(club, coming)
    update_tournament(club.staff(Role.DIRECTOR), coming, cap=16)
    record_payment(official, first, FEE)
    record_payment(official, second, Decimal("10.00"))
    write_note(official, second, "Will bring the rest on Saturday.")
    sign_up(coming, "demo", "Pat Kowalski", "pat-kowalski@example.org", "Snow Plows")

    today = events.get(name="Great Lakes Open")
    for entry in _set_up(club, today)[3:]:
        record_payment(official, entry, FEE)
    make_cards(club.staff(Role.DIRECTOR), today)


def _set_up(club: Club, tournament: Tournament) -> list[Entry]:
    director = club.staff(Role.DIRECTOR)
    update_tournament(
        director,
        tournament,
        description=DESCRIPTION,
        fee=FEE,
        how_to_pay="Cash or a check at the desk.",
    )
    phone = add_question(director, tournament, "Phone")
    shirt = add_question(director, tournament, "Shirt size", SIZES)
    entries = list(tournament.entries.playing())
    for number, entry in enumerate(entries[:5]):
        answers = {phone.id: f"555-01{number:02}", shirt.id: SIZES[number % len(SIZES)]}
        change_answers(director, entry, answers)
    return entries


def scale_checks(club: Club) -> None:
    """The spare scale failed before it had weighed anything."""
    official = club.staff(Role.OFFICIAL)
    event = club.league.tournaments.get(name="Harvest Bowl")
    check_scale(official, event, uuid4(), "5", "5.01")
    check_scale(official, event, uuid4(), "5", "5.09", "Spare scale")
