import pytest

from boardtime.dashboard.event_day.closing import close_event
from boardtime.removal.services import delete_entry
from games.queries.honors.honors import awards_and_wins_at
from games.services.honors.contests import (
    add_contest,
    record_attempts,
    remove_contest,
    update_contest,
)
from league.errors import Conflict, Forbidden, Invalid
from tests.support.club import Member
from tests.support.forms import OpenForm
from tests.support.trail import audited
from tournaments.services.entries.entries import update_entry


@pytest.fixture
def event(club):
    return club.event(3)


@pytest.fixture
def contest(event):
    return add_contest(event.actor, event.tournament, "kicking")


def address(contest, entry):
    return f"/contests/{contest.id}/attempts/{entry.id}/"


def ranking(contest):
    rows = Member().api.get(f"contests/{contest.id}/ranking/")["results"]
    return [(row["place"], row["name"], row["score"]) for row in rows]


def winners(event):
    return [(each.winner, each.note) for each in awards_and_wins_at(event.tournament)]


def test_an_official_goes_down_the_sheet_and_corrects_a_slip(club, event, contest):
    typed = {"attempt_1": "40", "attempt_2": "x", "next": "yes"}
    reply = club.official.pages.post(address(contest, event[2]), typed)
    assert reply.url == address(contest, event[3])
    OpenForm(club.official, reply.url).send(attempt_1="450")
    assert ranking(contest) == [(1, "T3", "450"), (2, "T2", "40")]

    refused = OpenForm(club.official, reply.url).send(attempt_1="4.5", attempt_3="far")
    assert "“far” is not a measurement in yd" in refused.errors
    assert refused.send(attempt_3="") is None
    assert ranking(contest) == [(1, "T2", "40"), (2, "T3", "4.5")]
    line = "Changed the attempts of T3 in Kicking contest from 450, –, – to 4.5, –, –."
    assert line in audited(club.league)

    OpenForm(club.official, reply.url).send(attempt_1="")
    assert ranking(contest) == [(1, "T2", "40")]


def test_a_page_left_open_does_not_wipe_out_a_newer_attempt(club, event, contest):
    record_attempts(event.actor, contest, event[1], ["30"])
    page = OpenForm(club.official, address(contest, event[1]))
    record_attempts(event.actor, contest, event[1], ["30", "50"])
    page.send(attempt_3="20").send()
    assert contest.contestants.get().attempts == ["30", "50", "20"]


def test_the_winner_is_named_at_the_finish_and_follows_a_tiebreaker(event, contest):
    for seed in (1, 2):
        record_attempts(event.actor, contest, event[seed], ["40"])
    assert winners(event) == []
    update_contest(event.actor, contest, finished=True)
    assert winners(event) == [("T1", "40 yards"), ("T2", "40 yards")]
    for seed, extra in ((1, "0"), (2, "25")):
        record_attempts(event.actor, contest, event[seed], ["40"], extra)
    assert winners(event) == [("T2", "40 yards")]
    assert "Kicking contest" in Member().pages.get(event[2].get_absolute_url()).text
    assert "Kicking contest" not in Member().pages.get(event[1].get_absolute_url()).text


def test_closing_the_event_ends_its_contests(event, contest):
    record_attempts(event.actor, contest, event[3], ["1"])
    event.draw()
    event.play_out()
    close_event(event.actor, event.tournament)
    assert winners(event) == [("T3", "1 yard")]
    with pytest.raises(Conflict, match="Open is closed"):
        record_attempts(event.actor, contest, event[1], ["50"])


def test_impossible_settings_and_losing_attempts_are_refused(event, contest):
    actor, tournament = event.actor, event.tournament
    record_attempts(actor, contest, event[1], ["30", "", "35"])
    for change, why in [
        (lambda: add_contest(actor, tournament, "speed", scoring="total"), "added up"),
        (lambda: add_contest(actor, tournament, "kicking"), "already one called"),
        (lambda: update_contest(actor, contest, attempts=2), "T1 has taken 3"),
        (lambda: record_attempts(actor, contest, event[2], ["1"] * 4), "3 attempts"),
        (lambda: record_attempts(actor, contest, event[2], [], "9"), "comes after"),
        (lambda: remove_contest(actor, contest), "attempts of 1 team"),
        (lambda: delete_entry(actor, event[1]), "attempts on record"),
    ]:
        with pytest.raises((Conflict, Invalid), match=why):
            change()


def test_an_official_does_not_record_their_own_team(club, event, contest):
    entry = event.enter(club.official)
    with pytest.raises(Forbidden, match="your own case"):
        record_attempts(club.official.actor, contest, entry, ["60"])


def test_the_paper_pack_and_the_spreadsheet_have_it(club, event, contest):
    entry = update_entry(event.actor, event[1], name="=Kickers")
    record_attempts(event.actor, contest, entry, ["42.5", "0"])
    here, pages = event.tournament.get_absolute_url(), club.director.pages
    pack = pages.get(f"{here}pack/?part=contests").text
    assert ("<strong>=Kickers</strong>" in pack, "42.5" in pack) == (True, False)
    sheet = pages.get(f"{here}export/contests.csv").getvalue().decode()
    assert sheet.splitlines()[1] == "Kicking contest,1,'=Kickers,,42.5,yards,,,42.5,0,"
