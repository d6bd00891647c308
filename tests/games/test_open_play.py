import pytest

from games.services.results.imports import import_results
from league.errors import Conflict, Forbidden, Invalid
from league.rules.access import Role
from league.services.imports import Import
from tournaments.services.draws.imports import import_fixtures
from tournaments.services.draws.pairings import add_game, remove_game
from tournaments.services.draws.stages import end_stage
from tournaments.services.entries.entries import update_entry

HEADINGS = "Date,Home,Visitor,Home score,Visitor score\n"


@pytest.fixture
def event(club):
    event = club.event(3)
    event.stage = event.draw("open")
    return event


def load(event, rows, by=None):
    done = import_results(by or event.actor, event.stage, Import(HEADINGS + rows))
    return done.created, done.updated, done.unchanged


def test_both_coaches_adding_their_game_makes_one(event):
    games = {
        add_game(event.coaches[n].actor, event.stage, event[n], event[3 - n])
        for n in (1, 2)
    }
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


def test_the_same_file_again_adds_nothing_and_a_changed_score_is_a_correction(event):
    rows = "2027-01-09,T1,T2,21,7\n2027-01-09,T1,T2,0,3\n2027-01-16, coach 3 ,t1,7,7\n"
    assert [load(event, rows), load(event, rows)] == [(3, 0, 0), (0, 0, 3)]
    assert load(event, rows.replace("21,7", "21,14")) == (0, 1, 2)
    assert [match.revisions.count() for match in event.matches()] == [2, 1, 1]
    assert event.table(event.stage)["T1"]["points_against"] == 14 + 3 + 7


@pytest.mark.parametrize(
    ("row", "said"),
    [
        (",T1,T9,1,0", "“T9” is not a team"),
        (",T1,Coach 1,1,0", "the same team"),
        (",T1,T2,1000,0", "1000"),
    ],
)
def test_one_bad_row_saves_nothing_and_is_named(event, row, said):
    with pytest.raises(Invalid, match=f"Row 3.*{said}"):
        load(event, f",T2,T3,7,0\n{row}\n")
    assert event.matches() == []


def test_a_director_does_not_import_their_own_games(event):
    director = event.club.member("Walt", Role.DIRECTOR)
    event.enter(director)
    with pytest.raises(Invalid, match=r"Row 2.*your own case"):
        load(event, ",T1,T4,0,7\n", director.actor)


def fixtures(event, rows, **options):
    wanted = Import("Date,Time,Home,Visitor,Week\n" + rows, **options)
    done = import_fixtures(event.actor, event.stage, wanted)
    return done.created, done.updated, done.unchanged


def test_fixtures_are_added_once_retimed_in_place_and_then_take_their_results(event):
    rows = "2026-03-07,7 pm,T1,T2,1\n2026-03-14,7 pm,T1,T2,2\n,,T2,T3,\n"
    assert [fixtures(event, rows), fixtures(event, rows)] == [(3, 0, 0), (0, 0, 3)]
    assert [match.starts_at and match.starts_at.hour for match in event.matches()] == [
        0,
        23,
        None,
    ]
    assert len(event.coaches[1].notices("next_game")) == 1
    later = "2026-03-07,8 pm,T1,T2,1\n2026-03-21,,T2,T3,3\n"
    assert fixtures(event, later, lookalikes="correct") == (0, 2, 0)
    assert load(event, "2026-03-07,T1,T2,7,0\n2026-03-21,T2,T3,7,0\n") == (0, 2, 0)
    assert [match.status for match in event.matches()] == ["final", "ready", "final"]
    played = "2026-03-07,9 pm,T1,T2,1\n"
    assert fixtures(event, played, lookalikes="correct") == (0, 0, 1)


@pytest.mark.parametrize("first_is_played", [False, True])
def test_the_second_game_of_a_doubleheader_is_never_lost(event, first_is_played):
    fixtures(event, "2026-03-07,1 pm,T1,T2,\n")
    if first_is_played:
        load(event, "2026-03-07,T1,T2,7,0\n")
    second = "2026-03-07,3 pm,T1,T2,\n"
    with pytest.raises(Invalid, match="a new time for it, or a second game"):
        fixtures(event, second)
    assert fixtures(event, second, lookalikes="add") == (1, 0, 0)
    assert [match.starts_at.hour for match in event.matches()] == [18, 20]


def test_a_doubleheader_in_a_round_robin_takes_both_legs(club):
    event = club.event(2)
    event.stage = event.draw("round_robin", legs=2)
    fixtures(event, "2026-03-07,1 pm,T1,T2,\n")
    second = "2026-03-07,3 pm,T1,T2,\n"
    with pytest.raises(Invalid, match="or a second game"):
        fixtures(event, second)
    fixtures(event, second, lookalikes="add")
    assert sorted(match.starts_at.hour for match in event.matches()) == [18, 20]


def test_a_time_that_the_clocks_skip_is_refused(event):
    with pytest.raises(Invalid, match="Row 2, Time: “02:30” is skipped"):
        fixtures(event, "2026-03-08,02:30,T1,T2,\n")


def test_a_bad_cell_and_an_unknown_team_are_reported_together(event):
    update_entry(event.actor, event[1], name="Buzz Kings")
    with pytest.raises(
        Invalid,
        match=r"Row 2, Home score: “x”.*\nRow 3, Home: “Buzz King”.*Is it Buzz Kings\?",
    ):
        load(event, ",T2,T3,x,0\n,Buzz King,T2,7,0\n")


def test_a_result_written_the_other_way_round_is_the_same_game(event):
    fixtures(event, "2026-03-07,,T1,T2,\n2026-03-07,,T3,BYE,\n")
    assert [
        load(event, "2026-03-07,T2,T1,3,9\n"),
        load(event, "2026-03-07,T1,T2,9,3\n"),
    ] == [
        (0, 1, 0),
        (0, 0, 1),
    ]
    assert load(event, "2026-03-07,T2,T1,3,9\n") == (0, 0, 1)
    other = import_results(
        event.actor,
        event.stage,
        Import(HEADINGS + "2026-03-07,T2,T1,7,0\n", preview=True),
    )
    assert "They also meet that day at T1" in other.lines[0].text


def test_a_round_robin_takes_dates_and_results_for_the_games_that_it_has(club):
    event = club.event(3)
    event.stage = event.draw("round_robin")
    assert fixtures(event, "2026-03-07,7 pm,T1,T2,\n2026-03-14,,T3,T1,\n") == (0, 2, 0)
    rows = "2026-03-08,T1,T2,21,7\n,T1,T3,21,7\n,T3,T2,7,0\n"
    assert [load(event, rows), load(event, rows)] == [(0, 3, 0), (0, 0, 3)]
    assert (event.champion, list(event.table(event.stage))) == (
        "T1",
        ["T1", "T3", "T2"],
    )
    with pytest.raises(Invalid, match="Row 5: T2 and T1 have no game left"):
        load(event, rows + ",T2,T1,7,0\n")


def test_a_page_that_cannot_list_every_game_leads_to_the_rest(event, monkeypatch):
    monkeypatch.setattr("tournaments.queries.results.panels.MOST_GAMES_SHOWN", 1)
    for opponent, cut_short in ((2, False), (3, True)):
        add_game(event.actor, event.stage, event[1], event[opponent])
        page = event.coaches[1].pages.get(event.stage.get_absolute_url()).text
        assert ("See all the games" in page) == cut_short
