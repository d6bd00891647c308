"""Whether an event may join a log, and the points it gives."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from games.rules.football.fouls import likely_moment
from games.rules.football.penalties import KICKING_FOULS, cost_of, listed_cost
from games.rules.sheets.event_types import TYPES, cleaned
from games.rules.sheets.events import (
    PLAYS,
    ROLES,
    SCORES,
    Event,
    Invalid,
    OutOfTurn,
    named_figures,
    points_for,
)
from games.rules.sheets.game import SIDE_NAMES
from games.rules.sheets.log import CORRECTIONS, placed, standing, voided
from games.rules.sheets.tally import Tally
from games.rules.sheets.timekeeping import Timekeeper
from games.rules.sheets.wording import period_name
from league.rules.rulebook import Rulebook
from tournaments.rules.outcomes import HIGHEST_SCORE, QUARTERS


def admit(
    log: Sequence[Event], event: Event, rules: Rulebook, ties_allowed: bool
) -> Event:
    """The event to append, with its fields cleaned and its points set.

    Raises `Invalid` or `OutOfTurn`.

    An event sent again comes back as it was first logged: if the id is in the log,
    append nothing.
    """
    event = Event(event.id, event.type, cleaned(event.type, event.fields), event.at)
    if logged := as_logged(log, event):
        return logged
    if event.type in CORRECTIONS:
        return _correction(log, event, rules, ties_allowed)
    return _entry(event, Tally(standing(log), rules, ties_allowed, SIDE_NAMES))


def as_logged(log: Sequence[Event], event: Event) -> Event | None:
    """The log's own copy of an event that is being sent again."""
    logged = next((each for each in log if each.id == event.id), None)
    if logged and not (
        logged.type == event.type and _agree(logged.fields, event.fields)
    ):
        raise OutOfTurn("A different event has been recorded under that id.")
    return logged


def _agree(logged: Mapping[str, Any], sent: Mapping[str, Any]) -> bool:
    """Whether they differ only by what was filled in."""
    ignored = {"touchdown", "new_fields"} | ({"when"} - sent.keys())
    for role in ROLES:
        if f"{role}_id" in sent:
            ignored |= {role, f"{role}_name"}
        elif role in sent:
            ignored |= {f"{role}_id", f"{role}_name"}
    if any(
        logged.get(name) != sent.get(name)
        for name in (logged.keys() | sent.keys()) - ignored
    ):
        return False
    return "new_fields" not in sent or _agree(logged["new_fields"], sent["new_fields"])


def _correction(
    log: Sequence[Event], event: Event, rules: Rulebook, ties_allowed: bool
) -> Event:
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
    new = Event(
        event.id,
        event.fields["new_type"],
        event.fields["new_fields"],
        entries[order[target]].at,
    )
    new = _entry(new, Tally(earlier, rules, ties_allowed, SIDE_NAMES))
    return replace(
        event, fields={**event.fields, "new_fields": new.fields}, points=new.points
    )


def _entry(event: Event, tally: Tally) -> Event:
    _check_fields(event, tally.rules)
    if event.type == "penalty":
        event = replace(
            event,
            fields={
                "when": likely_moment(event, tally.now, tally.down),
                **event.fields,
            },
        )
    if reason := _objection(event, tally):
        raise OutOfTurn(reason)
    if event.type == "try":
        event = replace(
            event, fields={**event.fields, "touchdown": tally.now.touchdown}
        )
    points = _points(event, tally)
    if min(points) < 0:
        raise OutOfTurn(
            "More points than that are already logged. Take back the wrong score first."
        )
    if any(
        gained and had + gained > HIGHEST_SCORE
        for had, gained in zip(tally.now.score, points, strict=True)
    ):
        raise OutOfTurn(f"A score cannot pass {HIGHEST_SCORE}.")
    return replace(event, points=points)


def _points(event: Event, tally: Tally) -> tuple[int, int]:
    if event.type in SCORES:
        return points_for(event.side, tally.rules.number(f"points.{event.type}"))
    if event.type == "try" and (kind := event.fields["points"]):
        return points_for(
            event.side,
            tally.rules.number("points.try_kick" if kind == 1 else "points.try_play"),
        )
    if event.type in ("period_score", "final_score"):
        home, visitor = (
            tally.now.score if event.type == "final_score" else tally.now.periods[-1]
        )
        return event.fields["home"] - home, event.fields["visitor"] - visitor
    return 0, 0


def _check_fields(event: Event, rules: Rulebook) -> None:
    fields = event.fields
    if event.type == "pass":
        if fields["result"] == "incomplete" and (
            fields.get("yards") or "spot" in fields
        ):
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
    elif fields.get("decision") == "declined" and not rules.flag(
        f"penalty.{fields['foul']}.declinable"
    ):
        raise Invalid("That penalty cannot be declined.", "decision")


def _objection(event: Event, tally: Tally) -> str | None:
    fields = event.fields
    if tally.now.over and not tally.is_on_last_down(event):
        return "Play is over. Only corrections can be made now."
    if tally.now.suspended and TYPES[event.type].group != "record":
        return "The game is suspended. Resume it first."
    if fields.get("period", tally.now.period) != tally.now.period:
        return f"The game is in the {period_name(tally.now.period)} now."
    if barred := _barred_figure(event, tally):
        return (
            f"Number {barred} dropped ballast, and under these rules is out of the "
            "game."
        )
    match event.type:
        case "resume" if not tally.now.suspended:
            return "The game is not suspended."
        case "start" if tally.now.started:
            return "The game has already started."
        case "second_half" if tally.now.period != 3:
            return "The second half starts after the second quarter has ended."
        case "overtime" if tally.now.period <= QUARTERS:
            return "Overtime follows a tied fourth quarter."
        case "overtime" if tally.now.overtime:
            return "Overtime has already started."
        case "toss" if fields["choice"] == "defer" and tally.now.period > QUARTERS:
            return "The choice cannot be deferred in overtime."
        case "try" if tally.now.trying is not event.side:
            return "A try must come straight after that side's touchdown."
        case "final_score" if (
            fields["home"] == fields["visitor"] and not tally.ties_allowed
        ):
            return "A bracket game cannot end in a tie. Play overtime."
        case "timeout":
            return _timeout_objection(event, tally)
        case "penalty":
            return _penalty_objection(event, tally)
        case type if (
            type in PLAYS
            and tally.now.ball.spot is not None
            and tally.now.ball.side is not event.side
        ):
            return (
                "The other side has the ball. If that is wrong, place the ball first."
            )
    return None


def _barred_figure(event: Event, tally: Tally) -> str | None:
    # A barred figure can still be named for a foul, such as being on the field.
    if not tally.rules.flag("ballast.disqualifies") or event.type not in (
        *PLAYS,
        *SCORES,
        "try",
    ):
        return None
    fallen = [step.event for step in tally.steps if step.event.type == "fallen_ballast"]
    for role, side in named_figures(event).items():
        for barred in fallen:
            key = (
                "_id"
                if f"{role}_id" in event.fields and "figure_id" in barred.fields
                else ""
            )
            if side is barred.side and event.fields.get(
                role + key
            ) == barred.fields.get("figure" + key):
                return str(barred.fields["figure"])
    return None


def _timeout_objection(event: Event, tally: Tally) -> str | None:
    time = Timekeeper(tally.steps, tally.rules)
    allowed = (
        time.in_timeout(event.side, event.at)
        or time.half_time
        or time.timeouts_left[event.side]
    )
    return None if allowed else "That side has no timeouts left."


def _penalty_objection(event: Event, tally: Tally) -> str | None:
    name, when = event.fields["foul"], event.fields["when"]
    position = (
        tally.down.snap if tally.down and tally.is_on_last_down(event) else tally.now
    )
    offence = position.ball.offence
    if tally.down and when == "return":
        offence = tally.down.returners or offence
    # On a kicking foul the ball may already have changed hands.
    if (
        name == "other"
        or cost_of(event, position.ball, tally.rules).spot in KICKING_FOULS
    ):
        return None
    known = position.ball.spot is not None or position.trying or when != "between"
    if (
        known
        and offence is event.side.other
        and not listed_cost(name, "defence", tally.rules)
    ):
        return "Only the side with the ball can commit that foul."
    return None
