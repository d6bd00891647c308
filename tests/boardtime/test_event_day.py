"""The director's console, the wall display and the paper pack."""

import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from boardtime.dashboard.event_day import wall
from boardtime.dashboard.event_day.console import read_console
from games.services.protests.protests import file_protest
from inspections.models import Tablet
from inspections.services.rosters.rosters import add_figure, fill_roster
from inspections.services.station.rechecks import recall_figure
from inspections.services.station.tablets import offer_pairing
from tests.games.keeping import HOME, Keeper
from tests.support.scheduled_event import START, ScheduledEvent, at
from tournaments.models.matches import Status
from tournaments.services.entries.attendance import check_in
from tournaments.services.results.results import mark_status
from tournaments.services.scheduling.drafts import move_in_draft
from tournaments.services.scheduling.timetables import plan_schedule
from tournaments.services.tournaments import update_tournament


def lines(hall, minute, kind):
    return [
        line
        for line in read_console(hall.actor, hall.tournament, at(minute)).lines
        if line.kind == kind
    ]


@pytest.fixture
def hall(club):
    hall = ScheduledEvent(club, 4, 2)
    hall.plan()
    return hall


@pytest.mark.parametrize(
    ("decision", "state"),
    [("postpone", "Postponed"), (4, "Forfeit"), ("both", "Double forfeit")],
)
def test_a_missing_coach_has_grace_and_then_a_person_decides(
    club, hall, decision, state
):
    for seed in (1, 2, 3):
        check_in(hall.actor, hall.event[seed])
    assert lines(hall, -1, "no_show") == []
    assert [line.subject for line in lines(hall, -1, "not_checked_in")] == ["T4"]
    (waiting,), (ended,) = lines(hall, 6, "no_show"), lines(hall, 10, "no_show")
    assert (waiting.verb, "4 minutes of grace left" in waiting.text) == (
        "Check in",
        True,
    )
    assert "grace ended at 9:10 am EST" in ended.text
    assert hall.event.game(1, 4).status == "ready"
    choice = hall.event[4].id if decision == 4 else decision
    club.director.pages.post(ended.url, {"decision": choice})
    game = hall.event.game(1, 4)
    assert game.state == state
    assert decision != 4 or game.result.winner_id == hall.event[1].id
    assert lines(hall, 10, "no_show") == []


def test_a_team_that_has_played_is_here_though_it_missed_the_desk(hall):
    check_in(hall.actor, hall.event[4])
    hall.event.win(1, 4)
    assert [line.subject for line in lines(hall, 0, "not_checked_in")] == ["T2", "T3"]


def test_a_game_that_kicked_off_meanwhile_is_not_forfeited(club, hall):
    game = hall.event.game(1, 4)
    Keeper(club.referee, game)("touchdown", HOME)
    reply = club.director.pages.post(f"/games/{game.id}/no-show/", {"decision": "both"})
    assert "is live, so it is not waiting for a coach" in reply.text


def test_with_no_desk_a_due_game_is_taken_to_be_on_paper_until_it_overruns(club, hall):
    assert lines(hall, 30, "no_show") == []
    running = lines(hall, 30, "running")
    assert [line.verb for line in running] == ["Open"] * 2
    assert f"{running[0].url}no-show/" in club.director.pages.get(running[0].url).text
    assert [line.verb for line in lines(hall, 61, "late")][:2] == [
        "Enter the score"
    ] * 2


def test_each_trouble_links_to_a_page_that_the_director_can_open(club, hall):
    event = hall.event
    keep = Keeper(club.referee, event.game(1, 4))
    keep("field_goal", HOME)
    assert "3–0, 1st quarter." in [line.text for line in lines(hall, 30, "running")]
    keep.finish()
    event.win(2, 3, by=event.coaches[2])
    file_protest(event.coaches[3].actor, event.game(2, 3), "Time had run out.")
    found = read_console(hall.actor, hall.tournament, at(30)).lines
    assert [line.kind for line in found] == ["unsigned", "unsigned", "protested"]
    assert {club.director.pages.get(line.url).status_code for line in found} == {200}


def test_a_silent_tablet_is_listed_only_while_a_team_waits_to_be_weighed(club):
    hall = ScheduledEvent(club, 2, 1)
    hall.tournament = update_tournament(
        hall.actor, hall.tournament, inspection_required=True
    )
    offer_pairing(hall.actor, hall.tournament, "Scale 1")
    Tablet.objects.update(status="paired", heard_at=at(20))
    assert lines(hall, 21, "tablet") == []
    assert club.director.pages.get(lines(hall, 30, "tablet")[0].url).status_code == 200
    for seed in (1, 2):
        hall.event.clear(seed)
    hall.event.weigh(
        spare := add_figure(hall.actor, hall.event[1], "99", uniform="dark"), "3.30"
    )
    assert lines(hall, 30, "tablet") == []
    recall_figure(hall.actor, spare, "A spot check")
    assert (len(lines(hall, 30, "tablet")), lines(hall, 30, "not_cleared")) == (1, [])


def test_a_team_short_of_a_waiver_holds_up_its_kickoff(club, hall):
    hall.tournament = update_tournament(
        hall.actor, hall.tournament, inspection_required=True
    )
    figure = hall.event.clear(1)[0]
    assert [line.subject for line in lines(hall, 0, "not_cleared")] == [
        "T2",
        "T3",
        "T4",
    ]
    hall.event.weigh(figure, "3.41")
    hall.api.post(
        f"figures/{figure.id}/waivers/",
        rule="weight_g",
        value="3.41",
        reason="Old paint.",
    )
    assert "Kickoff is at 9:00 am EST" in lines(hall, 0, "waiver")[0].text
    assert len(lines(hall, 0, "not_cleared")) == 4


def test_the_wall_shows_no_draft_and_cuts_a_bracket_into_screens(club):
    hall = ScheduledEvent(club, 13, 6)
    hall.plan(publish=False)
    assert "Board" not in wall.games_part(hall.tournament)
    slides = wall.standings_part(hall.tournament).split("<section")[1:]
    assert (len(slides), ">Final<" in slides.pop()) == (3, True)
    assert sorted(
        int(n) for slide in slides for n in set(re.findall(r">T(\d+)<", slide))
    ) == [*range(1, 14)]
    draft = club.event(4)
    draft.draw(publish=False)
    assert [part(draft.tournament).strip() for part in wall.PARTS.values()] == ["", ""]


@pytest.mark.parametrize(
    "options", [{"format": "double_elimination"}, {"reseed": True, "third_place": True}]
)
def test_the_wall_follows_any_bracket_to_its_champion(club, options):
    event = club.event(10)
    event.draw(**options)
    while ready := event.matches(status="ready"):
        shown = wall.standings_part(event.tournament)
        assert all(f">{entry}<" in shown for entry in ready[0].entries)
        event.win(ready[0].home.seed, ready[0].visitor.seed, match=ready[0])
    assert "Final standings" in wall.standings_part(event.tournament)


def test_a_due_game_is_on_its_board_and_not_on_deck(club, hall, monkeypatch):
    Keeper(club.referee, hall.event.game(1, 4))("field_goal", HOME)
    monkeypatch.setattr(timezone, "now", lambda: at(5))
    playing, coming = wall.games_part(hall.tournament).split("<section")[1:]
    assert all(
        words in playing for words in ("<strong>3</strong>", "T2", "9:00 am EST")
    )
    assert ("Winner of game 1" in coming, "T2" in coming) == (True, False)


def test_a_no_shows_game_is_not_now_playing(hall, monkeypatch):
    for seed in (1, 2, 3):
        check_in(hall.actor, hall.event[seed])
    monkeypatch.setattr(timezone, "now", lambda: at(5))
    playing, coming = wall.games_part(hall.tournament).split("<section")[1:]
    assert ("T2" in playing, "T4" in playing, "T4" in coming) == (True, False, True)


def test_third_place_is_named_once_on_the_wall_and_in_the_pack(club):
    hall = ScheduledEvent(club, 4, 2, third_place=True)
    pack = club.director.pages.get(f"/{hall.path}pack/?part=brackets").text
    assert (
        wall.standings_part(hall.tournament).count("Third place<"),
        pack.count("Third place<"),
    ) == (1, 1)


def test_the_console_asks_for_drafts_to_be_published(club, hall):
    assert lines(hall, -5, "draft") == []
    stage = hall.event.draw(publish=False)
    move_in_draft(hall.actor, hall.event.matches(stage=hall.stage)[0], starts_at=at(5))
    assert [line.subject for line in lines(hall, -5, "draft")] == [
        str(stage),
        "The schedule",
    ]


def test_a_live_game_on_a_board_that_is_out_is_to_be_moved(club, hall):
    game = hall.event.game(1, 4)
    Keeper(club.referee, game)("field_goal", HOME)
    hall.window("board_out", 10, 50, board=game.board)
    assert lines(hall, 9, "board_out") == []
    assert (
        "Move to another board"
        in club.director.pages.get(lines(hall, 10, "board_out")[0].url).text
    )


def test_a_long_delay_reads_in_hours(hall):
    for game in hall.event.matches(round=1):
        mark_status(game, Status.LIVE)
    assert (
        read_console(hall.actor, hall.tournament, at(189)).behind
        == "2 hours 10 minutes"
    )


def test_the_pack_is_filled_in(club, hall):
    hall.tournament = update_tournament(
        hall.actor, hall.tournament, inspection_required=True
    )
    fill_roster(hall.actor, hall.event[1])
    text = club.director.pages.get(f"/tournaments/{hall.tournament.id}/pack/").text
    sheets = text.split('<article class="paper')[1:]
    assert len(sheets) == 3
    assert any(
        all(words in sheet for words in ("T1", "Coach 4", "Dark", "9:00 am EST"))
        for sheet in sheets
    )
    assert "Winner of game 2" in sheets[2]
    # The limit is beside each of 22 players, and once on each of three blank sheets.
    assert (
        text.count('class="qr"'),
        text.count('class="tray-sheet'),
        text.count("3.35 g"),
    ) == (2, 4, 25)


def test_no_page_asks_more_for_more_rows(club):
    def queries(teams):
        hall = ScheduledEvent(club, teams, teams // 2, "round_robin", pools=2)
        event = hall.event
        event.draw(from_stage=hall.stage, advance_per_pool=2)
        plan_schedule(hall.actor, hall.tournament, START, publish=True)
        first = event.matches(round=1, stage=hall.stage)
        for match in first[::2]:
            Keeper(club.referee, match)("field_goal", HOME)
        for match in first[1::2]:
            event.win(match.home.seed, match.visitor.seed, match=match)
            file_protest(event.coaches[match.home.seed].actor, match, "Too slow.")
        hall.tournament = update_tournament(
            hall.actor, hall.tournament, inspection_required=True
        )
        for seed in range(1, teams, 4):
            fill_roster(hall.actor, event[seed])
        counts = {}
        for page in ("day", "wall", "pack", "paper-results", "close", "report"):
            with CaptureQueriesContext(connection) as made:
                assert (
                    pages.get(f"/tournaments/{hall.tournament.id}/{page}/").status_code
                    == 200
                )
            counts[page] = len(made)
        return counts

    pages = club.director.pages
    assert queries(8) == queries(12)
