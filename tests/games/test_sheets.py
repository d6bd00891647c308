from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from uuid import uuid4

import pytest
from django.db import connection, transaction
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from games.queries.sheets import game_time
from games.queries.sheets.game_time import now_ms
from games.services.results.results import reset_game
from league.errors import Refusal
from tests.games.keeping import HOME, VISITOR, Keeper, final_of
from tests.support.club import Club, Member
from tournaments.models import Board
from tournaments.services.scheduling.duties import assign_crew


def refusal(reply):
    return reply.status_code, reply.json()["detail"]


def test_an_event_sent_twice_counts_once_and_its_id_cannot_be_reused(club):
    _, keep = final_of(club)
    id = str(uuid4())
    assert [
        keep.post("touchdown", HOME, id=id).json()["home_score"] for _ in range(2)
    ] == [6, 6]
    assert keep.post("touchdown", VISITOR, id=id).status_code == 409
    assert keep.sheet.version == 1


def test_the_status_follows_the_sheet(club):
    _, keep = final_of(club)
    statuses = []
    keep("toss", HOME, choice="receive")
    statuses.append(keep.match.status)
    keep("void", target=keep("start", HOME))
    for type in ("start", "suspend", "resume"):
        statuses.append(keep.match.status)
        keep(type, HOME if type == "start" else None)
    assert [*statuses, keep.match.status] == [
        "ready",
        "ready",
        "live",
        "suspended",
        "live",
    ]


def test_a_tap_does_not_redraw_the_brackets(club):
    _, keep = final_of(club)
    keep("start", HOME)
    version = keep.match.tournament.version
    keep("snap")
    assert keep.match.tournament.version == version


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"type": "goal"}, "goal"),
        ({"type": "touchdown"}, "“side” is required"),
        ({"type": "touchdown", "side": HOME, "colour": "red"}, "no field “colour”"),
        ({"type": "suspend", "note": "a\x00b"}, "plain text"),
        ({"type": "void", "target": "nothing"}, "no event with that id"),
        ({"type": "snap", "id": "7"}, "UUID"),
    ],
)
def test_bad_input_names_its_cause(club, fields, words):
    _, keep = final_of(club)
    status, detail = refusal(keep.post(**fields))
    assert (status, words in detail, keep.sheet.version) == (400, True, 0)


def test_a_device_cannot_log_in_the_future(club):
    _, keep = final_of(club)
    since = keep.post("clock_start", at=10**15).json()["clocks"]["game"][
        "running_since"
    ]
    assert since <= now_ms()


def test_play_needs_clearance_at_kickoff_only(club):
    event, keep = final_of(club, inspection_required=True)
    figures = event.clear(1)
    keep("toss", HOME, choice="defer")
    status, detail = refusal(keep.post("start", VISITOR))
    assert (status, "T2 is not cleared" in detail) == (409, True)
    event.clear(2)
    keep("start", VISITOR)
    keep(
        "fallen_ballast",
        HOME,
        figure=figures[0].team_figure.number,
        figure_id=figures[0].id,
    )
    assert [figure.verdict.status for figure in figures[:2]] == ["recheck", "passed"]
    assert "Game 1" in club.official.notices("recheck_needed")[0]
    assert keep.post("fallen_ballast", HOME, figure="999").status_code == 400
    keep.finish()
    for coach in event.coaches.values():
        keep.sign(coach)
    assert (event.champion, [team["cleared"] for team in keep.sheet.clearance]) == (
        "T1",
        [True, True],
    )


def test_coaches_keep_the_sheet_only_without_a_referee(club):
    event, keep = final_of(club)
    coach = event.coaches[1]
    assert keep.post("start", HOME, by=coach).status_code == 201
    assign_crew(event.actor, keep.match, referee=club.referee.person)
    status, detail = refusal(keep.post("touchdown", HOME, by=coach))
    assert (status, "has a referee" in detail) == (403, True)


def test_a_timekeeper_works_only_the_clocks(club):
    _, keep = final_of(club)
    touchdown, timeout = keep("touchdown", HOME), keep("timeout", HOME)
    tries = [
        ("snap", {}),
        ("void", {"target": timeout}),
        ("void", {"target": touchdown}),
        ("end_period", {}),
    ]
    statuses = [
        keep.post(type, by=club.timekeeper, **fields).status_code
        for type, fields in tries
    ]
    assert statuses == [201, 201, 403, 403]


def test_different_entries_that_cross_are_both_kept_and_shown(club):
    _, keep = final_of(club)
    keep.post("snap", by=club.timekeeper, device="watch", version=0)
    assert (
        keep.post("field_goal", HOME, device="tablet", version=0).json()["doubts"] == []
    )
    second = str(uuid4())
    game = keep.post("field_goal", VISITOR, id=second, device="phone", version=0).json()
    assert (game["home_score"], game["visitor_score"]) == (3, 3)
    assert "Two devices wrote at once" in game["doubts"][0]
    assert (
        keep.post("void", target=second, device="phone", version=3).json()["doubts"]
        == []
    )


def test_a_down_logged_on_two_devices_counts_once(club):
    _, keep = final_of(club)
    keep("spot", HOME, spot=90)
    down = [("run", {"yards": 10}), ("touchdown", {}), ("try", {"points": 1})]
    for device, status in (("tablet", 201), ("phone", 409)):
        replies = [
            keep.post(type, HOME, device=device, version=1, **fields)
            for type, fields in down
        ]
        assert [reply.status_code for reply in replies] == [status] * 3
    assert (
        "already logged “Try kicked by T1”" in replies[-1].json()["errors"]["version"]
    )
    assert (keep.score, keep.game["stats"][HOME]["yards"]) == ((7, 0), 10)
    kickoff = keep.post("kickoff", HOME, device="phone", version=1, result="touchback")
    assert kickoff.json()["doubts"] == []
    # What has been taken back is no rival.
    keep("void", target=keep.sheet.log()[2].id)
    assert (
        keep.post("touchdown", HOME, device="phone", version=1).json()["home_score"]
        == 6
    )


def test_the_game_clock_goes_on_when_the_servers_clock_is_set_back(
    club, clock, monkeypatch
):
    _, keep = final_of(club)
    stopwatch = [1_000_000]
    monkeypatch.setattr(game_time, "_stopwatch", lambda: stopwatch[0])
    keep("clock_start")
    stopwatch[0] += 400_000
    clock.skip(seconds=400 - 3600)
    since = keep.game["clocks"]["game"]["running_since"]
    assert (
        round((club.referee.api.get(f"{keep.path}time/")["now"] - since) / 10_000) == 40
    )
    assert round(keep.game["ahead_ms"] / 60_000) == 60
    keep("clock_stop")
    # A restart resets the stopwatch.
    stopwatch[0] = 5
    keep("clock_start")
    keep("clock_stop")
    left = keep.game["clocks"]["game"]
    assert (left["running_since"], round(left["remaining_ms"] / 10_000)) == (None, 50)


def test_a_correction_does_not_replace_one_that_its_sender_has_not_seen(club):
    _, keep = final_of(club)
    change = {"target": keep("safety", HOME), "new_fields": {"side": HOME}}
    keep.post("correct", new_type="field_goal", device="tablet", version=1, **change)
    status, detail = refusal(
        keep.post("correct", new_type="touchdown", device="phone", version=1, **change)
    )
    assert (status, "Referee has just corrected" in detail, keep.score) == (
        409,
        True,
        (3, 0),
    )
    keep.post("correct", new_type="touchdown", device="phone", version=2, **change)
    assert keep.score == (6, 0)


def test_an_upload_after_the_result_is_final_is_kept_for_the_director(club):
    event, keep = final_of(club)
    director, early, late = club.director, keep("touchdown", HOME), str(uuid4())
    event.win(2, 1)
    for _ in range(2):
        status, detail = refusal(keep.post("safety", HOME, id=late))
        assert (status, "kept for the director" in detail) == (409, True)
    assert keep.post("touchdown", HOME, id=early).status_code == 201
    assert (keep.score, event.champion, len(director.notices("late_upload"))) == (
        (6, 0),
        "T2",
        1,
    )
    kept = director.api.get(f"{keep.path}late-events/")["results"]
    assert [row["text"] for row in kept] == ["Safety scored by T1"]
    assert "Safety scored by T1" in director.pages.get(f"/games/{keep.id}/sheet/").text


def test_a_replay_starts_a_new_sheet_that_old_uploads_cannot_reach(club):
    event, keep = final_of(club)
    old = keep.post("touchdown", HOME).json()["sheet"]
    reset_game(event.actor, keep.match, "Replay it.")
    assert keep.post("safety", HOME, sheet=old).status_code == 409
    assert keep.post("field_goal", VISITOR, sheet=keep.game["sheet"]).status_code == 201
    assert (keep.score, keep.match.sheets.count()) == ((0, 3), 2)


def test_the_public_does_not_see_the_referees_notes(club):
    _, keep = final_of(club)
    keep("ejection", HOME, note="Threw a base")
    public = Member()
    assert "Threw" not in str(public.api.get(f"{keep.path}game/"))
    assert "Threw" not in public.pages.get(f"/games/{keep.id}/stats/").text
    assert (
        "Threw a base"
        in club.referee.api.get(f"{keep.path}events/")["results"][0]["text"]
    )


def test_a_game_moves_only_to_a_free_board_and_its_scoreboard_follows(club):
    event = club.event(4)
    event.draw()
    one, two = (Keeper(club.referee, match) for match in event.matches(round=1))
    busy, free, broken = (
        Board.objects.create(tournament=event.tournament, name=name, fault=fault)
        for name, fault in (("A", ""), ("B", ""), ("C", "Dead motor"))
    )

    def move(keep, board):
        return club.referee.api.post(f"{keep.path}move/", board=board.id).status_code

    for keep in (one, two):
        keep("field_goal", HOME)
    assert [move(one, busy), move(two, busy), move(two, broken), move(two, free)] == [
        200,
        409,
        409,
        200,
    ]
    assert Member().api.get(f"boards/{free.id}/game/")["game"]["id"] == two.id
    assert Member().api.get(f"boards/{broken.id}/game/")["game"] is None


def test_simultaneous_entries_all_count_once(transactional_db):
    _, keep = final_of(Club())
    ids = [str(uuid4()) for _ in range(4)] * 2
    assert keep.member.api

    def send(id):
        try:
            return keep.post("field_goal", HOME, id=id).status_code
        finally:
            connection.close()

    with ThreadPoolExecutor(4) as threads:
        assert set(threads.map(send, ids)) == {201}
    assert keep.score == (12, 0)


def test_any_log_with_voids_folds_to_the_stored_score(club):
    _, keep = final_of(club)
    types = st.sampled_from(
        ["touchdown", "try", "field_goal", "safety", "end_period", "void", "void"]
    )

    @settings(max_examples=25, suppress_health_check=list(HealthCheck))
    @given(
        st.lists(
            st.tuples(types, st.sampled_from([HOME, VISITOR]), st.integers(0, 50)),
            max_size=20,
        )
    )
    def check(steps):
        with transaction.atomic():
            ids = [keep("start", HOME)]
            for type, side, number in steps:
                fields = {
                    "void": {"target": ids[number % len(ids)]},
                    "try": {"side": side, "points": number % 3},
                    "end_period": {},
                }
                with suppress(Refusal):
                    ids.append(keep(type, **fields.get(type, {"side": side})))
            game = keep.sheet.fold()
            points = [line.points for line in game.lines if line.stands]
            assert keep.score == (game.home_score, game.visitor_score)
            assert keep.score == (
                sum(home for home, _ in points),
                sum(visitor for _, visitor in points),
            )
            transaction.set_rollback(True)

    check()
