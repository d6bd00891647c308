"""Jersey numbers. They warn and never block, since a small roster plays both ways."""

from collections import Counter
from collections.abc import Collection, Iterator

from inspections.rules.rosters import Kind, Piece, Position

RANGES = {
    **dict.fromkeys(
        (Position.QUARTERBACK, Position.KICKER, Position.PUNTER), ((1, 19),)
    ),
    **dict.fromkeys(
        (Position.RUNNING_BACK, Position.CORNERBACK, Position.SAFETY), ((20, 49),)
    ),
    **dict.fromkeys((Position.TIGHT_END, Position.H_BACK), ((80, 89),)),
    Position.RECEIVER: ((10, 19), (80, 89)),
    Position.LINEBACKER: ((50, 59), (90, 99)),
    Position.OFFENSIVE_LINE: ((50, 79),),
    Position.DEFENSIVE_LINE: ((50, 79), (90, 99)),
}


def number_warnings(pieces: Collection[Piece]) -> Iterator[str]:
    for piece in pieces:
        plays = piece.plays or (
            None if piece.kind is Kind.PLAYER else Position.QUARTERBACK
        )
        ranges = RANGES[plays] if plays else ((1, 99),)
        if not piece.historic and not any(
            low <= int(piece.number) <= high for low, high in ranges
        ):
            usual = " or ".join(f"{low}–{high}" for low, high in ranges)
            sort = (
                piece.uniform
                if piece.kind is Kind.PLAYER
                else piece.kind.replace("_", " ")
            )
            yield f"{sort} {piece.number} would usually wear {usual}.".capitalize()
    worn = Counter(
        (piece.uniform, piece.number) for piece in pieces if piece.kind is Kind.PLAYER
    )
    for (uniform, number), times in worn.items():
        if times > 1:
            yield (
                f"{times} {uniform} players wear {number}. Only one may be on the "
                "field at a time."
            )
