"""A preview writes nothing, and says just what the change then does."""

from functools import partial

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.services.protests.protests import file_protest
from games.services.protests.rulings import rule_on
from games.services.results.paper_results import enter_paper_results
from games.services.results.results import reset_game, submit_result, void_game
from league.errors import Conflict, Forbidden
from league.services.changes import reload
from tournaments.queries.results.summaries import Summary
from tournaments.queries.snapshot import Snapshot
from tournaments.rules.outcomes import played
from tournaments.services.draws.stages import end_stage, replace_lots, update_stage
from tournaments.services.entries.attendance import admit, withdraw
from tournaments.services.entries.late_entries import enter_late, substitute
from tournaments.services.results.later_games import LaterGames
from tournaments.services.results.previews import preview


def finished_bracket(event):
    event.draw()
    event.play_out()
    return event.game(1, 4)


def table_and_playoffs(event):
    table = event.draw("round_robin")
    event.draw(from_stage=table, advance_per_pool=2)
    event.play_out()
    return table


def correction(event):
    game = finished_bracket(event)
    return partial(submit_result, event.actor, game, played(0, 7), "Backwards")


def voiding(event):
    return partial(void_game, event.actor, finished_bracket(event), "Wrong board")


def resetting(event):
    table_and_playoffs(event)
    return partial(reset_game, event.actor, event.game(1, 4), "Replay it")


def withdrawal(event):
    event.draw("round_robin")
    event.win(1, 2)
    return lambda trial=None, **_: withdraw(event.actor, event[1], "void", trial=trial)


def reinstatement(event):
    event.draw()
    withdraw(event.actor, event[1])
    event.play_out()
    return partial(admit, event.actor, event[1])


def substitution(event):
    event.draw("round_robin")
    event.win(1, 2)
    return partial(substitute, event.actor, event[2], event.enter())


def late_entry(event):
    event.enter()
    event.enter()
    stage = event.draw(consolation=True, third_place=True)
    return partial(enter_late, event.actor, stage, event.enter())


def table_settings(event):
    table = event.draw("round_robin")
    event.win(1, 2)
    withdraw(event.actor, event[1])
    return partial(update_stage, event.actor, table, withdrawals="void")


def ending(event):
    stage = event.draw("swiss")
    event.play_out()
    return partial(end_stage, event.actor, stage)


def new_lots(event):
    table = event.draw("round_robin", ties=True)
    for game in event.matches():
        submit_result(event.actor, game, played(7, 7))
    last_first = [p.entry for p in table.participants.order_by("-lot")]
    return partial(replace_lots, event.actor, table, last_first, "A coin toss")


def ruling(event):
    game = finished_bracket(event)
    protest = file_protest(event.coaches[4].actor, game, "Heavy.")
    terms = {"side": "home", "forfeited_by": "home"}
    return partial(
        rule_on, event.actor, protest, "It was.", "disqualify_coach", **terms
    )


def summary_of(event):
    return Summary(Snapshot(reload(event.tournament)))


def only_reads(queries):
    return all(
        query["sql"].lstrip("(").startswith("SELECT") and " FOR " not in query["sql"]
        for query in queries
    )


@pytest.mark.parametrize(
    "prepare",
    [
        correction,
        voiding,
        resetting,
        withdrawal,
        reinstatement,
        substitution,
        late_entry,
        table_settings,
        ending,
        new_lots,
        ruling,
    ],
)
def test_a_preview_only_reads_and_agrees_with_the_act(club, prepare):
    event = club.event(4)
    service = prepare(event)
    with CaptureQueriesContext(connection) as queries:
        shown = preview(event.tournament, service)
    assert only_reads(queries)

    before = summary_of(event)
    service(later_games=LaterGames.VOID if shown.changes is None else None)
    after = summary_of(event)
    happened = after.warnings_since(before) + after.changes_since(before)
    assert happened
    assert happened == (shown.changes or shown.if_voided)


def test_a_preview_of_paper_results_only_reads_and_agrees_with_the_act(club):
    event = club.event(4)
    event.draw()
    enter = partial(
        enter_paper_results, event.actor, event.tournament, "3 7-0\n1 7-0\n2 0-7"
    )
    with CaptureQueriesContext(connection) as queries:
        shown = enter(preview=True)
    assert only_reads(queries)
    assert shown[0] == "Game 3: T1 7, T3 0"
    with pytest.raises(Conflict, match="just changed"):
        enter(seen=shown[1:])
    assert event.champion is None
    assert enter(seen=shown) == shown
    assert event.champion == "T1"


def test_a_preview_is_refused_as_the_act_would_be(club):
    event = club.event(4)
    game = finished_bracket(event)
    with pytest.raises(Forbidden):
        preview(event.tournament, partial(void_game, club.referee.actor, game, "No"))
    with pytest.raises(Conflict, match="in the draw already"):
        preview(event.tournament, partial(substitute, event.actor, event[1], event[2]))
