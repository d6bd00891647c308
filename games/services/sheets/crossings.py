"""What happens when two devices write on one score sheet without having heard from each
other.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import QuerySet

from games.models import ScoreSheet, SheetEvent
from games.rules.sheets.event_types import TYPES
from games.rules.sheets.events import SCORES, Event
from games.rules.sheets.game import Game
from games.rules.sheets.log import standing
from games.rules.sheets.public import without_note
from games.rules.sheets.wording import describe
from league.errors import Conflict

CLASHING = [
    type for type, kind in TYPES.items() if kind.group in ("score", "play", "flow")
]
REPEATABLE = [
    type
    for type, kind in TYPES.items()
    if kind.group in ("score", "play") and "side" in kind.fields
]


@dataclass(frozen=True)
class Origin:
    """What the sending device knew, if it says."""

    device: str = ""
    version: int | None = None
    sheet: str = ""


def check_not_crossed(
    sheet: ScoreSheet, log: Sequence[Event], event: Event, origin: Origin
) -> None:
    """Refuses what would replace another device's correction, or count its score or
    play a second time.
    """
    if origin.version in (None, sheet.version):
        return
    unseen = _unseen(sheet, origin)
    if event.type in ("correct", "void"):
        if rival := unseen.filter(
            type="correct", details__target=event.fields["target"]
        ).last():
            raise Conflict(
                f"{rival.author} has just corrected that entry. Read it again in the "
                "log first."
            )
    elif event.type in REPEATABLE:
        alike = {each.id: each for each in standing(log) if _look_alike(each, event)}
        if rival := unseen.filter(client_id__in=alike).last():
            fields = {
                name: value for name, value in rival.details.items() if name != "note"
            }
            words = describe(Event(rival.client_id, rival.type, fields), sheet.names)
            raise Conflict(
                f"{rival.author} has already logged “{words}” on another device, so "
                "it counts once. Was this the same one?",
                "version",
            )


def _look_alike(one: Event, other: Event) -> bool:
    same = all(
        one.fields.get(name) == other.fields.get(name) for name in ("side", "foul")
    )
    return same and one.type == other.type


def crossed_with(sheet: ScoreSheet, event: Event, origin: Origin) -> str:
    """The id of a different entry that the sender had not seen."""
    if event.type not in CLASHING or origin.version in (None, sheet.version):
        return ""
    rival = _unseen(sheet, origin).filter(type__in=CLASHING).last()
    if rival is None:
        return ""
    # A kickoff is what comes after a score, so the two cannot be the same thing.
    if event.type == "kickoff" and rival.type in ("try", *SCORES):
        return ""
    return rival.client_id


def clashes(game: Game, crossings: Sequence[tuple[str, str]]) -> list[str]:
    texts = {
        line.id: without_note(line).text
        for line in game.lines
        if line.stands and line.period
    }
    return [
        f"Two devices wrote at once: “{texts[first]}” and “{texts[second]}” Both "
        "count. If they are the same thing, take one back in the log."
        for first, second in crossings
        if first in texts and second in texts
    ]


def _unseen(sheet: ScoreSheet, origin: Origin) -> QuerySet[SheetEvent]:
    """What other devices have logged since the sender last heard."""
    return sheet.events.filter(position__gt=origin.version).exclude(
        device=origin.device
    )
