import pytest

from league.errors import Conflict, Invalid
from tournaments.services.draws.pairings import keep_apart, set_pairing
from tournaments.services.draws.rounds import discard_round, pair_next_round
from tournaments.services.draws.stages import discard_stage, end_stage, publish_stage
from tournaments.services.entries.attendance import withdraw
from tournaments.services.entries.entries import update_entry


def placings(event):
    return dict(event.tournament.entries.values_list("name", "placing"))


def test_pools_fill_a_bracket_drawn_in_advance_once_they_are_complete(club, client):
    event = club.event(8)
    pools = event.draw("round_robin", pools=2)
    playoffs = event.draw(from_stage=pools, advance_per_pool=2, third_place=True)
    assert "2nd in Pool B" in client.get(playoffs.get_absolute_url()).text
    *most, last = event.matches(stage=pools)
    for match in most:
        event.win(*sorted((match.home.seed, match.visitor.seed)))
    assert event.matches(stage=playoffs, status="ready") == []
    event.win(*sorted((last.home.seed, last.visitor.seed)))
    assert event.pairs(stage=playoffs, status="ready") == [("T1", "T3"), ("T2", "T4")]
    event.play_out()
    assert [placings(event)[f"T{n}"] for n in range(1, 5)] == [1, 2, 3, 4]
    assert {placings(event)["T5"], placings(event)["T6"]} == {5, 6}


def test_the_best_third_places_go_through_and_the_page_says_why(club, client):
    event = club.event(9)
    pools = event.draw("round_robin", pools=3)
    playoffs = event.draw(from_stage=pools, advance_per_pool=2, wild_cards=2)
    for match in event.matches(stage=pools):
        better, worse = sorted((match.home.seed, match.visitor.seed))
        event.win(better, worse, 10 + worse, 0)
    assert {p.entry.seed for p in playoffs.participants.all()} == set(range(1, 9))
    assert (
        "Point difference per game: -17, compared with -18 and -19"
        in client.get(pools.get_absolute_url()).text
    )


def test_a_season_by_division_feeds_playoffs_by_conference(club):
    event = club.event(8)
    for n in range(1, 9):
        update_entry(
            event.actor,
            event[n],
            conference="AB"[n % 2],
            division="East" if n <= 4 else "West",
        )
    season = event.draw(
        "round_robin", weekly=True, legs=2, playoff_seeds=2, tiebreaks="nfl"
    )
    playoffs = event.draw(from_stage=season)
    assert (
        len(event.matches(stage=season)),
        event.matches()[0].round_name[-6:].lower(),
    ) == (
        28 + 4,
        "week 1",
    )
    event.play_out()
    table = event.table(season)
    assert (
        table["T5"]["group"],
        table["T5"]["playoff_seed"],
        table["T3"]["playoff_seed"],
    ) == (
        "B West",
        2,
        None,
    )
    assert sorted(event.pairs(stage=playoffs, round=1)) == [("T1", "T5"), ("T2", "T6")]


def test_a_single_table_gives_a_champion_and_pools_alone_do_not(club):
    single, pools = club.event(4), club.event(4)
    single.draw("round_robin")
    pools.draw("round_robin", pools=2)
    single.play_out()
    pools.play_out()
    assert (single.champion, pools.champion) == ("T1", None)


def test_a_reseeded_bracket_gives_the_best_seed_the_worst_left(club, client):
    event = club.event(8)
    stage = event.draw(reseed=True, consolation=True)
    assert "4th best seed left" in client.get(stage.get_absolute_url()).text
    for winner, loser in ((1, 8), (7, 2), (3, 6), (4, 5)):
        event.win(winner, loser)
    assert event.pairs(bracket="main", round=2) == [("T1", "T7"), ("T3", "T4")]
    assert len(event.matches(bracket="consolation", status="ready")) == 2


@pytest.mark.parametrize(
    ("format", "settings", "reason"),
    [
        ("swiss", {"rounds": 6}, "from 1 to 5 Swiss rounds, not 6"),
        ("round_robin", {"pools": 4}, "from 1 to 3 pools, not 4"),
        ("round_robin", {"playoff_seeds": 7}, "has 6 teams"),
        ("round_robin", {"tiebreaks": ["shoe_size"]}, "list of tiebreakers"),
        ("round_robin", {"tiebreaks": [["wins"]]}, "list of tiebreakers"),
        ("round_robin", {"win_points": 1, "tie_points": 2}, "no more than a win"),
        ("single_elimination", {"ties": True}, "needs a winner"),
        ("single_elimination", {"pools": 2}, "does not apply to single elimination"),
        ("single_elimination", {"advance_per_pool": 2}, "no from_stage"),
    ],
)
def test_impossible_settings_are_refused_with_the_reason(
    club, format, settings, reason
):
    event = club.event(6)
    reply = club.commissioner.api.post(
        f"tournaments/{event.tournament.id}/stages/", format=format, **settings
    )
    assert (reply.status_code, event.tournament.stages.count()) == (400, 0)
    assert reason in reply.json()["detail"]


def test_more_cannot_advance_than_are_entered(club):
    event = club.event(6)
    pools = event.draw("round_robin", pools=2)
    with pytest.raises(Invalid, match="4 teams cannot advance from A, which has 3"):
        event.draw(from_stage=pools, advance_per_pool=4)


def test_a_stage_cannot_be_discarded_or_left_unpublished_under_its_playoffs(club):
    event = club.event(4)
    pools = event.draw("round_robin", publish=False)
    playoffs = event.draw(from_stage=pools, advance_per_pool=2, publish=False)
    with pytest.raises(Conflict, match="Publish Round Robin first"):
        publish_stage(event.actor, playoffs)
    with pytest.raises(Conflict, match="Discard it first"):
        discard_stage(event.actor, pools)


def test_a_swiss_bye_is_a_win_with_no_points_scored(club):
    event = club.event(3)
    stage = event.draw("swiss", win_points=3)
    row = event.table(stage)["T3"]
    assert (row["wins"], row["table_points"], row["points_for"]) == (1, 3, 0)


def test_a_swiss_round_waits_for_the_last_and_can_be_paired_again(club):
    event = club.event(8)
    stage = event.draw("swiss")
    with pytest.raises(Conflict, match="has none yet"):
        pair_next_round(event.actor, stage)
    event.play_out()
    pair_next_round(event.actor, stage)
    assert {
        frozenset(seed <= 4 for seed in (m.home.seed, m.visitor.seed))
        for m in event.matches(round=2)
    } == {
        frozenset([True]),
        frozenset([False]),
    }
    discard_round(event.actor, stage)
    withdraw(event.actor, event[8])
    pair_next_round(event.actor, stage, publish=True)
    assert [
        len(event.matches(round=2, status=status)) for status in ("ready", "skipped")
    ] == [3, 1]


@pytest.mark.parametrize("way_out", ["end", "rematch"])
def test_when_withdrawals_leave_no_pairing_the_director_chooses(club, way_out):
    event = club.event(4)
    stage = event.draw("swiss", rounds=2)
    event.play_out()
    withdraw(event.actor, event[2])
    withdraw(event.actor, event[4])
    with pytest.raises(Conflict, match="End the stage or allow a rematch"):
        pair_next_round(event.actor, stage)
    if way_out == "end":
        end_stage(event.actor, stage)
    else:
        pair_next_round(event.actor, stage, publish=True, allow_rematch=True)
        event.play_out()
    assert event.champion == "T1"


def test_teams_kept_apart_go_into_different_pools(club):
    event = club.event(8)
    keep_apart(event.actor, event.tournament, event[1], event[4])
    table = event.table(event.draw("round_robin", pools=2))
    assert table["T1"]["group"] != table["T4"]["group"]


def test_a_team_brought_into_a_pairing_trades_places(club):
    event = club.event(3)
    field = list(event.draw(publish=False).participants.all())
    set_pairing(event.actor, event.game(2, 3), field[2], field[0])
    assert event.pairs(round=1) == [("T2", "None"), ("T3", "T1")]


def test_teams_that_trade_pools_still_meet_everyone_there(club):
    event = club.event(6)
    stage = event.draw("round_robin", pools=2)
    field = list(stage.participants.all())
    set_pairing(event.actor, event.game(1, 4), field[0], field[2])
    assert {frozenset(pair) for pair in event.pairs(group="A")} == {
        frozenset(pair) for pair in (("T1", "T3"), ("T1", "T5"), ("T3", "T5"))
    }
    assert event.table(stage)["T3"]["group"] == "A"
    event.win(3, 5)
    with pytest.raises(Conflict, match="has begun"):
        set_pairing(event.actor, event.game(1, 3), field[0], field[3])


def test_recording_a_result_takes_no_more_queries_in_a_larger_field(
    club, django_assert_max_num_queries
):
    counts = []
    for size in (8, 32):
        event = club.event(size)
        event.draw("double_elimination")
        match = event.game(1, size)
        with django_assert_max_num_queries(40) as queries:
            event.win(1, size, match=match)
        counts.append(len(queries))
    assert counts[0] == counts[1]


def test_a_division_is_one_however_it_is_typed_and_a_lone_team_is_named(club):
    event = club.event()
    for division in ("East", "east", "West"):
        event.enter(division=division)
    with pytest.raises(Invalid, match="T3 is alone in “West”"):
        event.draw("round_robin", cross_division=False)
    event.enter(division="WEST")
    stage = event.draw("round_robin", cross_division=False)
    assert sorted(row["group"] for row in event.table(stage).values()) == [
        "East",
        "East",
        "West",
        "West",
    ]
