"""Enforces a foul against the down in which it came.

Where the rulebook is silent, this follows the NFL.
"""

from dataclasses import dataclass, replace
from typing import Literal

from games.rules.football.ball import GOAL, Ball, first_down, free_kick, moved
from games.rules.football.downs import Down, Position
from games.rules.football.penalties import (
    KICKING_FOULS,
    cost_of,
    enforce,
    enforce_on_try,
    listed_cost,
    walk,
)
from games.rules.sheets.events import Event
from games.rules.sheets.wording import DOWN_EFFECTS
from league.rules.rulebook import Rulebook
from league.rules.rulebook.penalties import Cost
from tournaments.rules.outcomes import Side

MISCONDUCT = "unsportsmanlike_conduct"
DURING_A_DOWN = ("play", "return")
# Fouls that are no part of lining up, so that on a kick they most likely came during
# the return.
IN_THE_OPEN = ("holding", "helping_the_runner", MISCONDUCT, "unfair_act", "other")
AT_A_KICKOFF = (
    "offside",
    "delay_of_game",
    "illegal_formation",
    "illegal_substitution",
    "twelve_men",
    "illegal_free_kick",
    "fair_catch_interference",
)
AT_ANY_TIME = (MISCONDUCT, "unfair_act", "other")


@dataclass(frozen=True)
class Enforcement:
    ball: Ball
    words: str
    # What is left of the down: all of it, the play without its score, or nothing.
    keeps: Literal["all", "play", "nothing"] = "all"
    replays_down: bool = False
    by_offence: bool | None = None


def likely_moment(foul: Event, now: Position, down: Down | None) -> str:
    """The `when` of a foul that was sent without one."""
    name = foul.fields["foul"]
    if down and foul.fields.get("during_play"):
        fielded_a_kick = down.returners is foul.side and down.has(
            "kickoff", "punt", "missed_field_goal"
        )
        if down.has("missed_field_goal") and "spot" not in down.steps[0].event.fields:
            fielded_a_kick = False
        return "return" if fielded_a_kick and name in IN_THE_OPEN else "play"
    # On a sheet of scores alone, the kickoff that is awaited may be long past.
    before_the_kick = name in AT_A_KICKOFF or (now.keeps_plays and name in AT_ANY_TIME)
    return "kick" if now.ball.kick_from is not None and before_the_kick else "between"


def between_downs(foul: Event, now: Position, rules: Rulebook) -> Enforcement:
    """Enforced from where the ball lies. So is a foul on a play that nobody logged."""
    ball = now.ball
    if ball.spot is None and not (
        now.trying or ball.due or foul.fields["when"] == "kick"
    ):
        ball = Ball(_likely_offence(foul, ball, rules))
    if foul.fields.get("decision") == "offset":
        return Enforcement(now.ball, "the fouls offset, replay the down")
    return _from_the_line(foul, replace(now, ball=ball), rules, dead_ball=True)


def during_down(foul: Event, down: Down, rules: Rulebook) -> Enforcement:
    """One foul is enforced on a down: the last that was accepted.

    Fouls by both sides offset.
    """
    fouls = [*down.fouls, foul]
    offset = (
        foul.fields.get("decision") == "offset"
        or len({each.side for each in fouls}) > 1
    )
    returners = down.returners if foul.fields["when"] == "return" else None
    if offset and returners and all(each.fields["when"] == "return" for each in fouls):
        end = _end_of_return(foul, down, rules)
        ball = first_down(returners, end and min(end, GOAL - 1), rules)
        return Enforcement(ball, "the fouls offset", "play")
    if offset:
        return Enforcement(
            down.snap.ball, "the fouls offset, replay the down", "nothing", True
        )
    cost = cost_of(foul, down.snap.ball, rules)
    if returners is foul.side:
        return _by_the_returners(foul, down, rules)
    if returners and cost.spot not in KICKING_FOULS:
        return _from_the_line(foul, down.result, rules, dead_ball=True)
    if cost.spot == "succeeding":
        if (
            down.snap.ball.offence is foul.side
            or down.scorer is foul.side.other
            or down.has("kickoff")
        ):
            return _from_the_line(foul, down.result, rules, dead_ball=True)
        if down.has("run", "pass"):
            return _added_to_the_gain(foul, down, cost, rules)
    replays = cost.down != "loss" and cost.spot not in KICKING_FOULS
    if down.snap.trying and not replays:
        ball = free_kick(down.snap.trying.other, rules)
        return Enforcement(ball, "loss of down, so the try fails", "nothing")
    return replace(
        _from_the_line(foul, down.snap, rules), keeps="nothing", replays_down=replays
    )


def as_first_recorded(
    foul: Event, now: Position, down: Down | None, rules: Rulebook
) -> Enforcement:
    """A stored foul that has no `when`.

    People signed sheets that were totaled this way, so it cannot change.

    It reaches back only to a play that did not score, and knows nothing of returns.
    """
    play = (
        down
        if down and foul.fields.get("during_play") and down.steps[-1] is down.play
        else None
    )
    at_foul = play.snap.ball if play else now.ball
    cost = cost_of(foul, at_foul, rules)
    if foul.fields.get("decision") == "offset":
        words = "the fouls offset, replay the down"
        return Enforcement(
            at_foul, words, "nothing" if play else "all", replays_down=True
        )
    wipes = play is not None and cost.spot != "succeeding"
    ball, words = enforce(
        at_foul if wipes else now.ball, foul.side, cost, foul.fields.get("spot"), rules
    )
    replays = cost.down != "loss" and cost.spot not in KICKING_FOULS
    words += DOWN_EFFECTS[cost.down]
    return Enforcement(
        ball, words, "nothing" if wipes else "all", replays, _is_offence(foul, at_foul)
    )


def _likely_offence(foul: Event, ball: Ball, rules: Rulebook) -> Side | None:
    """Punts need not be logged, so with no down and distance the sheet only guesses who
    has the ball.
    """
    name, unit = foul.fields["foul"], foul.fields.get("unit")
    if unit == "offence" or (
        name != "other" and not listed_cost(name, "defence", rules)
    ):
        return foul.side
    return foul.side.other if unit == "defence" else ball.side


def _is_offence(foul: Event, ball: Ball) -> bool | None:
    return ball.offence is foul.side if ball.offence else None


def _from_the_line(
    foul: Event, position: Position, rules: Rulebook, dead_ball: bool = False
) -> Enforcement:
    ball, spot = position.ball, foul.fields.get("spot")
    cost, by_offence = cost_of(foul, ball, rules), _is_offence(foul, ball)
    if position.trying and cost.spot not in KICKING_FOULS:
        after, words = enforce_on_try(ball, foul.side, cost, rules)
        return Enforcement(after, words, by_offence=by_offence)
    if (
        by_offence
        and spot == 0
        and ball.kick_from is None
        and cost.spot not in KICKING_FOULS
    ):
        safety = Ball(foul.side, due=("safety", foul.side.other))
        return Enforcement(safety, "in its own end zone", by_offence=True)
    after, words = enforce(ball, foul.side, cost, spot, rules)
    if ball.kick_from is None:
        words += DOWN_EFFECTS[cost.down]
    new_series = ball.spot is not None and ball == first_down(
        ball.side or foul.side, ball.spot, rules
    )
    if (
        dead_ball
        and new_series
        and by_offence
        and after.down == 1
        and foul.fields["foul"] == MISCONDUCT
    ):
        # It is walked off before the chains are set.
        after = first_down(foul.side, after.spot, rules)
    return Enforcement(after, words, by_offence=by_offence)


def _end_of_return(foul: Event, down: Down, rules: Rulebook) -> int | None:
    """Or the spot of the foul, if the return went past it."""
    end = down.play.ball.spot if down.play else None
    if down.play and down.play.ball.due:
        end = GOAL
    spots = [spot for spot in (end, foul.fields.get("spot")) if spot is not None]
    return (min(spots) or rules.number("spot.touchback")) if spots else None


def _by_the_returners(foul: Event, down: Down, rules: Rulebook) -> Enforcement:
    """They are the offense now. They keep the ball, but not a score."""
    cost = cost_of(foul, Ball(foul.side), rules)
    start = _end_of_return(foul, down, rules)
    yards, words = walk(cost, start, rules)
    ball = first_down(foul.side, None if start is None else start - yards, rules)
    return Enforcement(ball, f"{words} on the return", "play", by_offence=True)


def _added_to_the_gain(
    foul: Event, down: Down, cost: Cost, rules: Rulebook
) -> Enforcement:
    """The offense keeps the ball, even if the play fell short on its last down."""
    ball, offence = down.snap.ball, foul.side.other
    if ball.spot is None:
        return Enforcement(
            ball,
            walk(cost, None, rules)[1] + DOWN_EFFECTS[cost.down],
            "play",
            False,
            False,
        )
    # A tackle in the end zone leaves no spot to measure from.
    gain = 0 if down.scorer else down.steps[0].yards
    yards, words = walk(cost, GOAL - ball.spot - gain, rules)
    if cost.down == "first":
        after = first_down(offence, ball.spot + gain + yards, rules)
    else:
        after = moved(ball, offence, gain + yards, rules)
    return Enforcement(after, words + DOWN_EFFECTS[cost.down], "play", by_offence=False)
