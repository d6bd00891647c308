"""What anyone may see of a game. It is small, since each tap sends it to all."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from games.rules.sheets.game import Game, LogLine, as_json
from games.rules.sheets.log import CORRECTIONS, TIMEKEEPING
from games.rules.sheets.replay import RECENT


def summary(game: Game) -> dict[str, Any]:
    """The game with only its latest lines, and without the referee's notes."""
    lines = tuple(without_note(line) for line in _recent(game.lines))
    # A device uses the ids to tell which of its own entries are already counted.
    latest = [line.id for line in game.lines[-RECENT:]]
    return as_json(replace(game, lines=lines)) | {
        "latest_ids": latest,
        "undo": _undoable(game),
    }


def _recent(lines: Sequence[LogLine]) -> list[LogLine]:
    """The latest of the timekeeper's entries and the latest of the rest, in order."""
    room = {"timed": RECENT, "played": RECENT}
    recent = []
    for line in reversed(lines):
        kind = "timed" if line.type in TIMEKEEPING else "played"
        if room[kind] and line.stands and line.type not in CORRECTIONS:
            room[kind] -= 1
            recent.append(line)
            if not any(room.values()):
                break
    return recent[::-1]


def _undoable(game: Game) -> list[dict[str, str]]:
    """What the referee's Undo takes back, oldest first.

    Taking back the latest entry is itself an undo, and uncovers the one before.
    Any other correction is an entry to be undone.
    """
    stack: list[LogLine] = []
    clock_ids = set()
    for line in game.lines:
        target = line.fields["target"] if line.type == "void" else None
        if target in clock_ids or (line.type in TIMEKEEPING and line.type != "timeout"):
            clock_ids.add(line.id)
        elif target and stack and stack[-1].id == target:
            stack.pop()
        else:
            stack.append(line)
    # A correction quotes another entry, note and all.
    notes = {
        line.fields.get("new_fields", line.fields).get("note") for line in game.lines
    }
    longest_first = sorted(notes - {None}, key=len, reverse=True)
    asides = re.compile("|".join(re.escape(f" ({note})") for note in longest_first))
    return [
        {"id": line.id, "text": asides.sub("", line.text)} for line in stack[-RECENT:]
    ]


def without_note(line: LogLine) -> LogLine:
    fields = dict(line.fields)
    note = fields.pop("note", None)
    if not note:
        return line
    return replace(line, fields=fields, text=line.text.replace(f" ({note})", ""))


def has_begun(game: Game) -> bool:
    """Whether the sheet holds more than what is agreed before kickoff."""
    return any(
        line.stands and line.period and line.type not in ("pregame", "timing", "toss")
        for line in game.lines
    )


def result_stats(game: Game) -> dict[str, dict[str, int]]:
    """For tiebreakers. Touchdowns are unknown if points were entered in a lump."""
    lines = [line for line in game.lines if line.stands]
    stats: dict[str, dict[str, int]] = {}
    for place, (side, team) in enumerate(game.stats.items()):
        kept = stats[side.value] = {} if team.yards is None else {"yards": team.yards}
        if not any(
            line.points[place]
            for line in lines
            if line.type in ("period_score", "final_score")
        ):
            kept["touchdowns"] = sum(
                line.type == "touchdown" and line.points[place] > 0 for line in lines
            )
    return stats
