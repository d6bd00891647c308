"""Whether an event may join a log, and the points it gives."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from games.rules.event_types import TYPES, cleaned
from games.rules.events import PLAYS, SCORES, Event, Invalid, OutOfTurn, points_for
from games.rules.game import SIDE_NAMES
from games.rules.log import CORRECTIONS, placed, standing, voided
from games.rules.penalties import KICKING_FOULS, cost_of, listed_cost
from games.rules.tally import Tally
from games.rules.timekeeping import Timekeeper
from games.rules.wording import period_name
from league.rules.rulebook import Rulebook
from tournaments.rules.outcomes import HIGHEST_SCORE, QUARTERS


def admit(log: Sequence[Event], event: Event, rules: Rulebook, ties_allowed: bool) -> Event:
    """The event to append, with its fields cleaned and its points set. Raises `Invalid` or `OutOfTurn`.

    An event sent again comes back as it was first logged: if the id is in the log, append nothing.
    """
    event = Event(event.id, event.type, cleaned(event.type, event.fields), event.at)
    for logged in log:
        if logged.id == event.id:
            if (logged.type, _as_sent(logged.fields)) != (event.type, _as_sent(event.fields)):
                raise OutOfTurn("A different event has been recorded under that id.")
            return logged
    if event.type in CORRECTIONS:
        return _correction(log, event, rules, ties_allowed)
    return _entry(event, Tally(standing(log), rules, ties_allowed, SIDE_NAMES))


def _as_sent(fields: Mapping[str, Any]) -> dict[str, Any]:
    return {k: _as_sent(v) if k == "new_fields" else v for k, v in fields.items() if k != "touchdown"}


def _correction(log: Sequence[Event], event: Event, rules: Rulebook, ties_allowed: bool) -> Event:
    target = event.fields["target"]
    if all(logged.id != target for logged in log):
        raise Invalid("This game has no event with that id.", "target")
    if event.type != "insert" and target in voided(log):
        raise OutOfTurn("That has already been taken back.")
    if event.type == "void":
        return event
    entries = placed(log)
    order = {entry.id: place for place, entry in enumerate(entries)}
    if target not in order:
        raise Invalid("Name the event itself, not a correction of it.", "target")
    # The new event is judged by the game as it stood at that place.
    earlier = [entry for entry in standing(log) if order[entry.id] < order[target]]
    new = Event(event.id, event.fields["new_type"], event.fields["new_fields"], entries[order[target]].at)
    new = _entry(new, Tally(earlier, rules, ties_allowed, SIDE_NAMES))
    return replace(event, fields={**event.fields, "new_fields": new.fields}, points=new.points)


def _entry(event: Event, tally: Tally) -> Event:
    _check_fields(event, tally.rules)
    if reason := _objection(event, tally):
        raise OutOfTurn(reason)
    if event.type == "try" and tally.touchdown:
        event = replace(event, fields={**event.fields, "touchdown": tally.touchdown.id})
    points = _points(event, tally)
    if min(points) < 0:
        raise OutOfTurn("More points than that are already logged. Take back the wrong score first.")
    if any(gained and had + gained > HIGHEST_SCORE for had, gained in zip(tally.score, points, strict=True)):
        raise OutOfTurn(f"A score cannot pass {HIGHEST_SCORE}.")
    return replace(event, points=points)


def _points(event: Event, tally: Tally) -> tuple[int, int]:
    if event.type in SCORES:
        return points_for(event.side, tally.rules.number(f"points.{event.type}"))
    if event.type == "try" and (kind := event.fields["points"]):
        return points_for(
            event.side, tally.rules.number("points.try_kick" if kind == 1 else "points.try_play")
        )
    if event.type in ("period_score", "final_score"):
        home, visitor = tally.score if event.type == "final_score" else tally.periods[-1]
        return event.fields["home"] - home, event.fields["visitor"] - visitor
    return 0, 0


def _check_fields(event: Event, rules: Rulebook) -> None:
    fields = event.fields
    if event.type == "pass":
        if fields["result"] == "incomplete" and fields.get("yards"):
            raise Invalid("An incomplete pass gains no yards.", "yards")
        if fields["result"] != "incomplete" and "yards" not in fields:
            raise Invalid("Give the yards gained or lost.", "yards")
        if fields["result"] == "sack" and fields["yards"] > 0:
            raise Invalid("A sack loses yards, so give a negative number.", "yards")
    elif event.type == "spot" and fields.get("down", 1) > rules.number("downs.count"):
        raise Invalid(f"A series has only {rules.number('downs.count')} downs.", "down")
    elif fields.get("foul") == "other":
        if "note" not in fields:
            raise Invalid("Say what the foul was.", "note")
    elif fields.get("decision") == "declined" and not rules.flag(f"penalty.{fields['foul']}.declinable"):
        raise Invalid("That penalty cannot be declined.", "decision")


def _objection(event: Event, tally: Tally) -> str | None:
    fields = event.fields
    if tally.over:
        return "Play is over. Only corrections can be made now."
    if tally.suspended and TYPES[event.type].group != "record":
        return "The game is suspended. Resume it first."
    if fields.get("period", tally.period) != tally.period:
        return f"The game is in the {period_name(tally.period)} now."
    if barred := _barred_figure(event, tally):
        return f"Number {barred} dropped ballast, and under these rules is out of the game."
    match event.type:
        case "resume" if not tally.suspended:
            return "The game is not suspended."
        case "start" if tally.started:
            return "The game has already started."
        case "second_half" if tally.period != 3:
            return "The second half starts after the second quarter has ended."
        case "overtime" if tally.period <= QUARTERS:
            return "Overtime follows a level fourth quarter."
        case "overtime" if tally.overtime:
            return "Overtime has already started."
        case "toss" if fields["choice"] == "defer" and tally.period > QUARTERS:
            return "The choice cannot be deferred in overtime."
        case "try" if tally.trying is not event.side:
            return "A try must come straight after that side's touchdown."
        case "final_score" if fields["home"] == fields["visitor"] and not tally.ties_allowed:
            return "A knockout game cannot end level. Play overtime."
        case "timeout":
            return _timeout_objection(event, tally)
        case "penalty":
            return _penalty_objection(event, tally)
        case type if type in PLAYS and tally.ball.spot is not None and tally.ball.side is not event.side:
            return "The other side has the ball. If that is wrong, place the ball first."
    return None


def _barred_figure(event: Event, tally: Tally) -> str | None:
    # A barred figure can still be named for a foul, such as being on the field.
    if not tally.rules.flag("ballast.disqualifies") or event.type not in (*PLAYS, *SCORES, "try"):
        return None
    sides = dict.fromkeys(("figure", "receiver"), event.side)
    sides |= dict.fromkeys(("tackler", "taker"), event.side.other)
    named = {(side, event.fields.get(role)) for role, side in sides.items()}
    fallen = (step.event for step in tally.steps if step.event.type == "fallen_ballast")
    return next((e.fields["figure"] for e in fallen if (e.side, e.fields["figure"]) in named), None)


def _timeout_objection(event: Event, tally: Tally) -> str | None:
    time = Timekeeper(tally.steps, tally.rules)
    allowed = time.in_timeout(event.side, event.at) or time.half_time or time.timeouts_left[event.side]
    return None if allowed else "That side has no timeouts left."


def _penalty_objection(event: Event, tally: Tally) -> str | None:
    foul, ball = event.fields["foul"], tally.ball_at_foul(event)
    # On a kicking foul the ball may already have changed hands.
    if foul == "other" or cost_of(event, ball, tally.rules).spot in KICKING_FOULS:
        return None
    if ball.offence is event.side.other and not listed_cost(foul, "defence", tally.rules):
        return "Only the side with the ball can commit that foul."
    return None
