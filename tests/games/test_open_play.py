import pytest

from games.services.result_imports import import_results
from league.errors import Conflict, Forbidden, Invalid
from league.rules.access import Role
from tournaments.services.pairings import add_game, remove_game
from tournaments.services.stages import end_stage

HEADINGS = "Date,Home,Visitor,Home score,Visitor score\n"


@pytest.fixture
def event(club):
    event = club.event(3)
    event.stage = event.draw("open")
    return event


def load(event, rows, by=None):
    done = import_results(by or event.actor, event.stage, HEADINGS + rows)
    return done.created, done.updated, done.unchanged


def test_both_coaches_adding_their_game_makes_one(event):
    games = {add_game(event.coaches[n].actor, event.stage, event[n], event[3 - n]) for n in (1, 2)}
    assert len(games) == 1
    with pytest.raises(Forbidden):
        add_game(event.coaches[3].actor, event.stage, event[1], event[2])
    remove_game(event.coaches[2].actor, games.pop())
    assert event.matches() == []


def test_a_new_team_joins_open_play_at_once(event):
    event.enter()
    assert "T4" in event.table(event.stage)


def test_ending_open_play_fills_the_playoffs(event):
    playoffs = event.draw(from_stage=event.stage, advance_per_pool=2)
    add_game(event.actor, event.stage, event[3], event[2])
    with pytest.raises(Conflict, match="has no result"):
        end_stage(event.actor, event.stage)
    load(event, ",T3,T2,21,7\n,T2,T1,21,7\n")
    end_stage(event.actor, event.stage)
    assert event.pairs(stage=playoffs) == [("T3", "T2")]


def test_the_same_sheet_again_adds_nothing_and_a_changed_score_is_a_correction(event):
    rows = "2027-01-09,T1,T2,21,7\n2027-01-09,T1,T2,0,3\n2027-01-16, coach 3 ,t1,7,7\n"
    assert [load(event, rows), load(event, rows)] == [(3, 0, 0), (0, 0, 3)]
    assert load(event, rows.replace("21,7", "21,14")) == (0, 1, 2)
    assert [match.revisions.count() for match in event.matches()] == [2, 1, 1]
    assert event.table(event.stage)["T1"]["points_against"] == 14 + 3 + 7


@pytest.mark.parametrize(
    ("row", "said"),
    [(",T1,T9,1,0", "“T9” is not a team"), (",T1,Coach 1,1,0", "the same team"), (",T1,T2,1000,0", "1000")],
)
def test_one_bad_row_saves_nothing_and_is_named(event, row, said):
    with pytest.raises(Invalid, match=f"Row 3.*{said}"):
        load(event, f",T2,T3,7,0\n{row}\n")
    assert event.matches() == []


def test_a_director_does_not_import_their_own_games(event):
    director = event.club.member("Walt", Role.DIRECTOR)
    event.enter(director)
    with pytest.raises(Forbidden, match=r"Row 2.*your own case"):
        load(event, ",T1,T4,0,7\n", director.actor)


def test_the_form_asks_which_way_round_a_date_is(event):
    address, typed = f"/stages/{event.stage.id}/import/", {"file": HEADINGS + "12/1/2026,T1,T2,7,0\n"}
    pages = event.club.director.pages
    assert "2026-01-12 or 2026-12-01" in pages.post(address, typed).text
    assert pages.post(address, typed | {"day_first": "false"}).status_code == 302
    assert str(event.game(1, 2).day) == "2026-12-01"
