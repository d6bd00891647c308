import pytest

from league.errors import Conflict, Forbidden
from tests.games.keeping import VISITOR, final_of
from tournaments.services.copying import copy_tournament
from tournaments.services.entries.attendance import admit, check_in, withdraw
from tournaments.services.entries.entries import register, update_entry
from tournaments.services.entries.late_entries import enter_late, substitute
from tournaments.services.scheduling.boards import add_board
from tournaments.services.scheduling.schedules import place_match, postpone


def test_a_full_event_has_a_waiting_list_that_nobody_passes(club):
    event = club.event(3, cap=2)
    withdraw(event.actor, event[1])
    latest = register(club.member("Ann").actor, event.tournament, "Latest")
    assert (event[3].status, latest.status) == ("waiting", "waiting")
    admit(event.actor, event[3])
    event.draw()
    assert event.pairs() == [("T2", "T3")]


def test_the_draw_can_leave_out_those_not_checked_in(club):
    event = club.event(3)
    check_in(event.coaches[1].actor, event[1])
    check_in(club.official.actor, event[3])
    event.draw(checked_in_only=True)
    assert event.pairs() == [("T1", "T3")]


def test_a_substitute_takes_one_semifinal_and_the_other_keeps_its_result(club):
    event = club.event(4)
    event.draw()
    event.win(1, 4)
    substitute(event.actor, event[3], event.enter())
    assert (event.pairs(round=1), event.game(1, 4).status) == (
        [("T1", "T4"), ("T2", "T5")],
        "final",
    )
    with pytest.raises(Conflict, match="change its coach instead"):
        substitute(event.actor, event[1], event.enter())


def test_a_walk_in_takes_the_place_of_a_team_that_has_forfeited(club):
    event = club.event(4)
    event.draw()
    withdraw(event.actor, event[4])
    substitute(event.actor, event[4], event.enter())
    assert (event.game(1, 5).status, event.matches(round=2)[0].home) == ("ready", None)


def test_a_substitute_in_a_season_plays_the_rest_and_played_games_stay(club):
    event = club.event(4)
    stage = event.draw("round_robin")
    event.win(4, 1)
    substitute(event.actor, event[4], event.enter())
    event.play_out()
    table = event.table(stage)
    assert [(table[name]["wins"], table[name]["losses"]) for name in ("T4", "T5")] == [
        (1, 0),
        (0, 2),
    ]
    assert event.champion in ("T1", "T2")


def test_a_fifth_coach_adds_four_games_to_a_round_robin(club):
    event = club.event(4)
    stage = event.draw("round_robin")
    played = event.win(1, 4).result
    enter_late(event.actor, stage, event.enter())
    assert (len(event.matches()), event.game(1, 4).result) == (10, played)
    assert len(event.coaches[5].notices("next_game")) == 1


def test_a_late_entry_to_a_season_meets_rivals_twice_and_others_once(club):
    event = club.event(4)
    for n in range(1, 5):
        update_entry(event.actor, event[n], division="EW"[n % 2])
    stage = event.draw("round_robin", legs=2)
    enter_late(event.actor, stage, event.enter(division="W"))
    assert sorted(min(pair) for pair in event.pairs() if "T5" in pair) == [
        "T1",
        "T1",
        "T2",
        "T3",
        "T3",
        "T4",
    ]


@pytest.mark.parametrize(
    "format", ["single_elimination", "double_elimination", "swiss"]
)
def test_a_late_entry_takes_a_bye(club, format):
    event = club.event(3)
    stage = event.draw(format, **{"rounds": 1} if format == "swiss" else {})
    enter_late(event.actor, stage, event.enter())
    assert len(event.matches(status="ready")) == 2
    event.play_out()
    assert event.champion
    assert event.matches(status="final", number=None) == []


def test_a_full_bracket_says_what_to_do_with_a_late_entry(club):
    event = club.event(4)
    stage = event.draw()
    with pytest.raises(Conflict, match="no bye left"):
        enter_late(event.actor, stage, event.enter())


@pytest.mark.parametrize(
    ("policy", "records"), [("forfeit", [(0, 1), (1, 0)]), ("void", [(0, 0), (0, 0)])]
)
def test_one_policy_holds_for_all_of_a_leavers_games(club, client, policy, records):
    event = club.event(4)
    stage = event.draw("round_robin")
    event.win(4, 1)
    withdraw(event.actor, event[4], policy)
    table = event.table(stage)
    assert [
        (table[name]["wins"], table[name]["losses"]) for name in ("T1", "T2")
    ] == records
    stage.refresh_from_db()
    assert (
        stage.get_withdrawals_display().lower()
        in client.get(stage.get_absolute_url()).text
    )
    admit(event.actor, event[4])
    assert (event.game(2, 4).status, event.table(stage)["T4"]["wins"]) == ("ready", 1)


def test_a_coach_cannot_choose_the_policy(club):
    event = club.event(4)
    event.draw("round_robin")
    with pytest.raises(Forbidden):
        withdraw(event.coaches[4].actor, event[4], "void")


def test_a_finished_table_keeps_its_results_when_someone_withdraws_later(club):
    event = club.event(4)
    pools = event.draw("round_robin", withdrawals="void")
    event.play_out()
    event.draw(from_stage=pools, advance_per_pool=2)
    before = event.table(pools)
    withdraw(event.actor, event[1])
    after = event.table(pools)
    assert (after["T1"].pop("withdrawn"), before["T1"].pop("withdrawn")) == (
        True,
        False,
    )
    for row in (*before.values(), *after.values()):
        del row["overall_rank"]
    assert (after, event.pairs(status="ready")) == (before, [("T2", "T3")])


def test_a_team_that_leaves_during_the_pools_gives_its_place_to_the_next(club):
    event = club.event(4)
    playoffs = event.draw(from_stage=event.draw("round_robin"), advance_per_pool=2)
    for loser in (2, 3, 4):
        event.win(1, loser)
    withdraw(event.actor, event[1])
    event.play_out()
    assert event.pairs(stage=playoffs) == [("T2", "T3")]


def test_a_postponed_game_stays_so_until_it_has_a_new_time(club):
    event = club.event(4)
    event.draw()
    place_match(
        event.actor,
        event.game(1, 4),
        board=add_board(event.actor, event.tournament, "One"),
    )
    postpone(event.actor, event.game(1, 4), "Snow")
    event.win(2, 3)
    assert (event.game(1, 4).status, event.game(1, 4).board) == ("postponed", None)
    assert (
        place_match(
            event.actor, event.game(1, 4), starts_at=event.tournament.created_at
        ).status
        == "ready"
    )


def test_a_copy_brings_the_teams_by_placing_and_suggests_the_same_format(club):
    event = club.event(2, venue="Grange", cap=16)
    add_board(event.actor, event.tournament, "One")
    event.draw("round_robin", legs=2, win_points=3)
    for match in event.matches():
        event.win(2, 1, match=match)
    copy = copy_tournament(club.director.actor, event.tournament, "Next year")
    assert [(entry.name, entry.team) for entry in copy.entries.all()] == [
        (f"T{n}", event[n].team) for n in (2, 1)
    ]
    assert (copy.venue, copy.cap, copy.boards.get().name, copy.matches.count()) == (
        "Grange",
        16,
        "One",
        0,
    )
    suggested = (
        club.director.pages.get(f"/tournaments/{copy.id}/draw/").context["form"].initial
    )
    assert [suggested[name] for name in ("format", "legs", "win_points")] == [
        "round_robin",
        2,
        3,
    ]


def test_a_coachs_history_spans_only_the_tournaments_that_the_caller_may_see(club):
    first, private = club.event(2), club.event(0, public=False)
    for coach in first.coaches.values():
        private.enter(coach)
    for event, (winner, loser) in ((first, (1, 2)), (private, (2, 1))):
        event.draw()
        event.win(winner, loser, 21, 3)
    path = f"entries/{first[1].id}/against/{first[2].id}/"
    records = [member.api.get(path) for member in (club.commissioner, club.outsider)]
    assert [(r["wins"], r["losses"], r["points_for"]) for r in records] == [
        (1, 1, 24),
        (1, 0, 21),
    ]


def test_the_director_is_told_of_absent_teams_and_of_going_over_the_cap(club):
    event, pages = club.event(3, cap=2), club.director.pages
    check_in(event.actor, event[1])
    assert (
        pages.get(f"/tournaments/{event.tournament.id}/draw/").text.count(
            "Not checked in"
        )
        == 1
    )
    assert (
        "The cap of 2 teams is reached"
        in pages.get(f"/teams/{event[3].id}/admit/").text
    )


@pytest.mark.parametrize(
    ("ticked", "status", "champion"),
    [({"ends_play": "on"}, "final", "T1"), ({}, "live", None)],
)
def test_withdrawing_a_team_in_mid_game_can_forfeit_that_game(
    club, ticked, status, champion
):
    event, keep = final_of(club)
    keep("field_goal", VISITOR)
    pages, address = club.director.pages, f"{event[2].get_absolute_url()}withdraw/"
    assert (
        "It forfeits Game 1 (T1 vs. T2), which is under way" in pages.get(address).text
    )
    pages.post(address, ticked)
    assert (keep.match.status, event.champion) == (status, champion)


def test_the_api_can_forfeit_the_game_that_a_withdrawn_team_is_in(club):
    event, keep = final_of(club)
    keep("field_goal", VISITOR)
    club.director.api.post(f"entries/{event[2].id}/withdraw/", ends_play=True)
    assert (keep.match.status, event.champion) == ("final", "T1")


def test_a_coach_who_withdraws_cannot_end_their_own_game(club):
    event, keep = final_of(club)
    keep("field_goal", VISITOR)
    with pytest.raises(Forbidden):
        withdraw(event.coaches[2].actor, event[2], ends_play=True)
