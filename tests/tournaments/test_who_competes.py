"""Standings, qualification and placings agree about leavers, latecomers and teams with
no games.
"""

import pytest

from games.services.results.results import void_game
from league.errors import Conflict, Invalid
from tests.games.keeping import HOME, Keeper
from tournaments.queries.draws.pairings import pairing_warnings
from tournaments.queries.results.standings import standings_of
from tournaments.services.draws.rounds import pair_next_round
from tournaments.services.draws.stages import update_stage
from tournaments.services.entries.attendance import admit, withdraw
from tournaments.services.entries.entries import add_entry
from tournaments.services.entries.late_entries import enter_late
from tournaments.services.results.later_games import LaterGames


def play(event, **filters):
    for match in event.matches(status="ready", **filters):
        event.win(*sorted((match.home.seed, match.visitor.seed)), match=match)


def placings(event):
    placed = event.tournament.entries.exclude(placing=None).order_by("placing", "name")
    return [(entry.name, entry.placing) for entry in placed]


def table_then_playoffs(club, teams, **options):
    event = club.event(teams)
    table = event.draw("round_robin")
    playoffs = event.draw(from_stage=table, advance_per_pool=4, **options)
    play(event, stage=table)
    return event, table, playoffs


def test_one_win_does_not_make_a_swiss_latecomer_champion(club):
    event = club.event(4)
    stage = event.draw("swiss", rounds=3)
    play(event)
    pair_next_round(event.actor, stage, publish=True)
    play(event)
    late = [event.enter(), event.enter()]
    for entry in late:
        enter_late(event.actor, stage, entry)
    pair_next_round(event.actor, stage, publish=True)
    for match in event.matches(status="ready"):
        event.win(
            *sorted((match.home.seed, match.visitor.seed), reverse=True), match=match
        )
    rows = list(event.table(stage).values())
    assert [row["wins"] for row in rows] == sorted(
        (row["wins"] for row in rows), reverse=True
    )
    assert (rows[0]["wins"], event.champion in ("T5", "T6")) == (2, False)


def test_swiss_can_gain_or_lose_rounds_that_are_not_yet_paired(club):
    event = club.event(6)
    stage = event.draw("swiss", rounds=2)
    play(event)
    pair_next_round(event.actor, stage, publish=True)
    play(event)
    champion = event.champion
    assert event.table(stage)[champion]["wins"] == 2
    assert (
        club.director.api.patch(f"stages/{stage.id}/", rounds=3).json()["rounds"] == 3
    )
    assert event.champion is None
    for rounds in (1, 6):
        with pytest.raises(Invalid, match="Choose from 2 to 5 rounds"):
            update_stage(event.actor, stage, rounds=rounds)
    update_stage(event.actor, stage, rounds=2)
    assert event.champion == champion


def test_a_team_with_no_game_that_counts_is_last_and_does_not_qualify(club):
    event = club.event(4)
    table = event.draw("round_robin")
    playoffs = event.draw(from_stage=table, advance_per_pool=4)
    for other in (2, 3, 4):
        void_game(event.actor, event.game(1, other), "Never arrived")
    play(event, stage=table)
    assert list(event.table(table)) == ["T2", "T3", "T4", "T1"]
    assert event.pairs(stage=playoffs, status="ready") == [("T3", "T4")]


def test_a_table_in_which_nobody_played_has_no_champion(club):
    event = club.event(2)
    event.draw("round_robin")
    void_game(event.actor, event.game(1, 2), "The hall flooded")
    assert (event.champion, placings(event)) == (None, [("T1", 2), ("T2", 2)])


def test_a_team_that_leaves_after_its_pool_keeps_its_record_and_gives_up_its_place(
    club, client
):
    event, table, playoffs = table_then_playoffs(club, 5)
    shown = club.director.pages.get(f"/teams/{event[2].id}/withdraw/")
    assert shown.context["effects"][0][:2] == [
        "T2 no longer has a place in Playoffs.",
        "T5 gets a place in Playoffs.",
    ]
    assert "forfeits the rest" not in shown.text
    withdraw(event.actor, event[2])
    assert any(
        "Change: you play in Game 11 (T1 vs. T5)" in text
        for text in event.coaches[1].notices("next_game")
    )
    row = event.table(table)["T2"]
    assert (row["rank"], row["wins"], row["withdrawn"]) == (2, 3, True)
    assert event.pairs(stage=playoffs, status="ready") == [("T1", "T5"), ("T3", "T4")]
    event.play_out()
    assert placings(event) == [("T1", 1), ("T3", 2), ("T4", 3), ("T5", 3), ("T2", 5)]
    assert (
        "Withdrew" in client.get(f"/tournaments/{event.tournament.id}/placings/").text
    )


def test_nobody_moves_up_out_of_a_playoff_game_that_has_begun(club):
    event, _, playoffs = table_then_playoffs(club, 5)
    Keeper(club.referee, event.game(2, 3))("start", HOME)
    withdraw(event.actor, event[1])
    assert event.pairs(stage=playoffs, round=1) == [("T4", "T5"), ("T2", "T3")]
    admit(event.actor, event[1])
    assert event.pairs(stage=playoffs, round=1) == [("T1", "T4"), ("T2", "T3")]
    assert event.matches(kept=True) == []


def test_a_team_that_leaves_after_a_playoff_game_forfeits_and_is_placed_last(club):
    event, _, playoffs = table_then_playoffs(club, 5)
    play(event, stage=playoffs)
    withdraw(event.actor, event[1])
    assert placings(event) == [("T2", 1), ("T3", 2), ("T4", 2), ("T5", 4), ("T1", 5)]


def test_a_leaver_whose_playoff_game_is_voided_gives_up_its_place(club):
    event, _, playoffs = table_then_playoffs(club, 5)
    event.win(1, 4)
    withdraw(event.actor, event[4])
    event.win(2, 1, reason="Backwards", later_games=LaterGames.VOID)
    assert event.pairs(stage=playoffs, round=1) == [("T2", "T5"), ("T1", "T3")]


def test_withdrawing_after_the_final_changes_no_placing(club):
    event, _, _ = table_then_playoffs(club, 4)
    event.play_out()
    before = placings(event)
    for seed in (1, 2, 3):
        withdraw(event.actor, event[seed])
    assert placings(event) == before


def test_a_finished_pool_keeps_a_leavers_games_whatever_the_rule(club):
    event = club.event(6)
    pools = event.draw("round_robin", pools=2, withdrawals="void")
    play(event, group="A")
    withdraw(event.actor, event[4])
    assert event.table(pools)["T1"]["wins"] == 2


def test_a_pools_places_fill_when_it_is_complete_and_wild_cards_wait_for_all(club):
    event = club.event(9)
    pools = event.draw("round_robin", pools=3)
    playoffs = event.draw(from_stage=pools, advance_per_pool=1, wild_cards=1)
    play(event, group="B")
    play(event, group="C")
    assert event.pairs(stage=playoffs, round=1) == [("None", "None"), ("T2", "T3")]
    assert [s.entry.name for s in standings_of(pools) if s.qualified] == ["T2", "T3"]
    event.win(2, 3)
    play(event, group="A")
    assert len(event.matches(stage=playoffs, status="ready")) == 1


def test_the_nfls_tiebreakers_make_every_pool_wait_for_all(club):
    event = club.event(4)
    pools = event.draw("round_robin", pools=2, tiebreaks="nfl")
    playoffs = event.draw(from_stage=pools, advance_per_pool=1)
    play(event, group="A")
    assert event.pairs(stage=playoffs) == [("None", "None")]


def test_wild_cards_trade_opponents_to_avoid_their_pool_mates(club):
    event = club.event(9)
    pools = event.draw("round_robin", pools=3)
    playoffs = event.draw(from_stage=pools, advance_per_pool=2, wild_cards=2)
    # The best third-placed team is from pool B and the next from pool A, each drawn
    # against its own winner.
    for match in event.matches(stage=pools):
        seeds = sorted((match.home.seed, match.visitor.seed))
        event.win(
            *seeds, high=14, low={"B": 13, "A": 10, "C": 0}[match.group], match=match
        )
    pool_of = dict(pools.participants.values_list("entry__name", "group"))
    games = event.pairs(stage=playoffs, round=1)
    assert {("T1", "T8"), ("T2", "T7")} <= set(games)
    assert all(pool_of[home] != pool_of[visitor] for home, visitor in games)


def test_the_director_hears_of_pool_mates_that_no_trade_can_part(club):
    event = club.event(9)
    pools = event.draw("round_robin", pools=3)
    playoffs = event.draw(from_stage=pools, advance_per_pool=1, wild_cards=1)
    for match in event.matches(stage=pools):
        winner, loser = sorted((match.home.seed, match.visitor.seed))
        event.win(winner, loser, high=50 if winner == 6 else 14, match=match)
    assert pairing_warnings(playoffs, event.matches(stage=playoffs)) == [
        "Game 10 (T1 vs. T6) is between two teams from the same pool."
    ]


def test_a_seed_is_a_place_among_the_teams_that_have_none(club):
    event = club.event(0)
    for name in "ABCDEF":
        add_entry(event.actor, event.tournament, name)
    add_entry(event.actor, event.tournament, "Weakest", seed=7)
    stage = event.draw()
    assert [str(participant) for participant in stage.participants.all()] == [
        *"ABCDEF",
        "Weakest",
    ]


@pytest.mark.parametrize("teams", [5, 6, 7])
def test_a_walk_in_that_loses_its_first_game_is_consoled(club, teams):
    event = club.event(teams)
    stage = event.draw(consolation=True)
    late = event.enter()
    enter_late(event.actor, stage, late)
    event.play_out()
    consoled = {
        team for game in event.matches(bracket="consolation") for team in game.entries
    }
    assert late in consoled
    assert sorted(game.number for game in event.matches() if game.number) == list(
        range(1, len(event.matches(number__isnull=False)) + 1)
    )


def test_a_fourth_team_brings_the_game_for_third_place(club):
    event = club.event(3)
    enter_late(event.actor, event.draw(third_place=True), event.enter())
    event.play_out()
    assert placings(event) == [("T1", 1), ("T2", 2), ("T3", 3), ("T4", 4)]


def test_reinstating_a_team_puts_its_game_back_as_it_stood(club):
    event = club.event(4)
    event.draw()
    keep = Keeper(club.referee, event.game(1, 4))
    keep("touchdown", HOME)
    withdraw(event.actor, event[1], ends_play=True)
    assert keep.match.state == "Forfeit"
    admit(event.actor, event[1])
    assert (keep.match.status, keep.score, event.pairs(round=2)) == (
        "live",
        (6, 0),
        [("None", "None")],
    )


@pytest.mark.parametrize("in_mid_game", [True, False])
def test_a_forfeit_stands_if_the_games_that_followed_it_are_kept(club, in_mid_game):
    event = club.event(4)
    event.draw()
    if in_mid_game:
        Keeper(club.referee, event.game(1, 4))("start", HOME)
    withdraw(event.actor, event[1], ends_play=True)
    event.play_out()
    with pytest.raises(Conflict, match="keep or void"):
        admit(event.actor, event[1])
    admit(event.actor, event[1], LaterGames.KEEP)
    assert (event.game(1, 4).state, event.champion, event.matches(kept=True)) == (
        "Forfeit",
        "T2",
        [],
    )
