"""The scoring summary: who scored, how and when."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from games.rules.football.downs import Step
from games.rules.sheets.events import PLAYS, Names
from games.rules.sheets.wording import describe

TRIES = ("The try failed.", "The kick is good.", "The two-point try is good.")


@dataclass(frozen=True)
class Score:
    period: int
    clock_ms: int | None
    text: str
    score: tuple[int, int]


def scoring_summary(
    steps: Iterable[Step], readings: Mapping[str, tuple[int | None, bool]], names: Names
) -> tuple[Score, ...]:
    """A touchdown is told with its play and its try.

    `readings` are the timekeeper's.
    """
    scores: list[Score] = []
    earning: Step | None = None  # The play that has just ended in an end zone.
    for step in steps:
        event = step.event
        if step.wiped or step.moot:
            earning = None
        elif event.type in PLAYS:
            earning = step
        elif event.type == "try" and scores:
            text = f"{scores[-1].text} {TRIES[event.fields['points']]}"
            scores[-1] = replace(scores[-1], text=text, score=step.score)
        elif any(event.points):
            text = f"{describe(event, names)}."
            if earning and earning.ball.due == (event.type, event.fields.get("side")):
                text += f" {_play_in_words(earning, names)}."
            scores.append(Score(step.period, readings[event.id][0], text, step.score))
            earning = None
    return tuple(scores)


def _play_in_words(play: Step, names: Names) -> str:
    fields = {**play.event.fields, "yards": play.yards}
    return describe(replace(play.event, fields=fields), names)
