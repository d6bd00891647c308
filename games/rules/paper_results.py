"""A stack of paper results as it is typed: a game's number and its two scores on each
line.
"""

import re
from dataclasses import dataclass

from tournaments.rules.outcomes import Kind, Side

SCORE = r"([0-9]{1,4}|[fw])"
LINE = re.compile(
    rf"(?:game|#)?\s*([0-9]{{1,5}})[\s,:;.]+{SCORE}(?:[\s,]+|\s*[-–:/]\s*){SCORE}"
)
FORFEITS = {
    ("f", "w"): (Kind.FORFEIT, Side.HOME),
    ("w", "f"): (Kind.FORFEIT, Side.VISITOR),
    ("f", "f"): (Kind.DOUBLE_FORFEIT, None),
}


class BadLine(ValueError):
    pass


@dataclass(frozen=True)
class PaperResult:
    game: int
    kind: Kind
    home_score: int | None = None
    visitor_score: int | None = None
    forfeited_by: Side | None = None


def read_paper_result(line: str) -> PaperResult:
    found = LINE.fullmatch(line.strip().lower())
    if not found:
        raise BadLine(
            "Type the game's number, the home score and the visitors' score, as in "
            "12 21 7."
        )
    game, home, visitor = found.groups()
    if home.isdigit() and visitor.isdigit():
        return PaperResult(int(game), Kind.PLAYED, int(home), int(visitor))
    if (home, visitor) not in FORFEITS:
        raise BadLine(
            "For a forfeit, type F for the team that forfeited and W for the other, "
            "with no points."
        )
    kind, side = FORFEITS[home, visitor]
    return PaperResult(int(game), kind, forfeited_by=side)
