"""Fees, and the desk that takes them."""

from decimal import Decimal
from uuid import uuid4

import pytest

from boardtime.removal.services import delete_entry, delete_tournament
from league.errors import Conflict, Invalid
from tests.support.club import Member
from tests.support.trail import audited
from tournaments.services.entries.attendance import admit, withdraw
from tournaments.services.entries.desk import write_note
from tournaments.services.entries.payments import (
    mark_paid,
    record_payment,
    undo_payment,
)
from tournaments.services.tournaments import update_tournament

FEE = Decimal(25)


@pytest.fixture
def event(club):
    return club.event(3, fee=FEE, cap=2)


def owed(event, member=None):
    member = member or event.club.official
    rows = member.api.get(f"tournaments/{event.tournament.id}/entries/")["results"]
    return [row.get("owes") for row in rows]


def desk(event):
    address = f"/tournaments/{event.tournament.id}/check-in/"
    return event.club.official.pages.get(address).text


def test_only_staff_and_its_coach_see_what_a_team_owes(club, event):
    club.official.api.post(f"entries/{event[1].id}/payments/", amount="10.00")
    assert owed(event) == ["15.00", "25.00", "0.00"]
    assert owed(event, event.coaches[1]) == ["15.00", None, None]
    assert owed(event, Member()) == [None, None, None]
    page = event[1].get_absolute_url()
    assert "owes $15 of $25" in event.coaches[1].pages.get(page).text
    for other in (event.coaches[2], Member()):
        assert "$15" not in other.pages.get(page).text


def test_two_taps_on_paid_count_once_and_one_undoes_it(club, event):
    address = f"/teams/{event[1].id}/payments/"
    for _ in range(2):
        assert club.official.pages.post(f"{address}paid/", {"amount": "25.00"}).url
    payment = event[1].payments.get()
    assert "<strong>$25</strong> collected" in desk(event)
    club.official.pages.post(f"{address}undo/", {"payment": payment.id})
    assert owed(event)[0] == "25.00"
    assert "Took back the payment of $25 for T1." in audited(club.league)
    again = club.official.pages.post(f"{address}undo/", {"payment": payment.id})
    assert "already been taken back" in again.text


def test_paid_records_nothing_once_the_amount_has_changed(event):
    record_payment(event.actor, event[1], Decimal(10))
    with pytest.raises(Conflict, match=r"now owes \$15, not \$25"):
        mark_paid(event.actor, event[1], FEE)
    assert owed(event)[0] == "15.00"


def test_a_payment_sent_twice_with_an_id_counts_once(club, event):
    address, id = f"entries/{event[1].id}/payments/", str(uuid4())
    amounts = ["10.00", "10.00", "5.00"]
    replies = [club.official.api.post(address, id=id, amount=a) for a in amounts]
    assert [reply.status_code for reply in replies] == [201, 201, 409]
    assert owed(event)[0] == "15.00"


@pytest.mark.parametrize("amount", ["0", "NaN", "1.005", "100000", "ten", "-1"])
def test_a_bad_amount_is_refused(club, event, amount):
    reply = club.official.api.post(f"entries/{event[1].id}/payments/", amount=amount)
    assert (reply.status_code, event[1].payments.count()) == (400, 0)


def test_nobody_is_refunded_more_than_they_paid(event):
    payment = record_payment(event.actor, event[1], FEE)
    with pytest.raises(Invalid, match=r"has paid \$25"):
        record_payment(event.actor, event[1], Decimal(-26))
    record_payment(event.actor, event[1], Decimal(-5))
    with pytest.raises(Conflict, match="Undo the refund first"):
        undo_payment(event.actor, payment)


def test_only_a_team_with_a_place_owes_the_fee_of_the_day(club, event):
    mark_paid(event.actor, event[1], FEE)
    withdraw(event.actor, event[1])
    admit(event.actor, event[3])
    assert owed(event) == ["0.00", "25.00", "25.00"]
    assert "Withdrew after paying" in desk(event)
    totals = club.official.api.get(f"tournaments/{event.tournament.id}/fees/")
    assert totals == {"paid": "25.00", "owes": "50.00", "credit": "25.00"}
    admit(event.actor, event[1])
    update_tournament(event.actor, event.tournament, fee=Decimal(30))
    assert owed(event) == ["5.00", "30.00", "30.00"]


def test_nothing_that_holds_money_can_be_deleted(club, event):
    for seed in (1, 2):
        record_payment(event.actor, event[seed], FEE)
    with pytest.raises(Conflict, match=r"has paid \$25"):
        delete_entry(event.actor, event[1])
    record_payment(event.actor, event[1], -FEE)
    delete_entry(event.actor, event[1])
    with pytest.raises(Conflict, match=r"have paid \$25"):
        delete_tournament(event.actor, event.tournament)
    undo_payment(event.actor, event[2].payments.get())
    delete_tournament(event.actor, event.tournament)
    assert not club.league.tournaments.exists()


def test_an_official_adds_a_child_as_a_walk_in(club):
    tournament = club.event(1).tournament
    fields = {"name": "Minis", "person_name": "Milo Banda", "person_guardian": "Joe"}
    reply = club.official.pages.post(f"/tournaments/{tournament.id}/walk-in/", fields)
    entry = tournament.entries.get(name="Minis")
    assert reply.url.endswith(f"check-in/?team={entry.id}")
    assert (entry.checked_in, entry.coach.guardian.name) == (True, "Joe")


def test_a_refused_walk_in_leaves_no_person_behind(club, event):
    address = f"tournaments/{event.tournament.id}/walk-ins/"
    assert (
        club.official.api.post(address, name="T1", coach_name="Lee").status_code == 400
    )
    assert not club.league.people.filter(name="Lee").exists()
    reply = club.official.api.post(address, name="Late", coach_name="Lee")
    assert reply.json()["status"] == "waiting"


def test_a_note_stays_at_the_desk(club, event):
    write_note(club.official.actor, event[1], "Check bounced")
    assert "Check bounced" in desk(event)
    assert "bounced" not in str(audited(club.league))
    coach = event.coaches[1]
    assert "bounced" not in coach.pages.get(event[1].get_absolute_url()).text
    assert "bounced" not in str(coach.api.get(f"entries/{event[1].id}/"))
    write_note(club.official.actor, event[1], "")
    assert "bounced" not in desk(event)
