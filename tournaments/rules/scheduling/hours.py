"""Playing hours less their breaks."""

from collections.abc import Sequence
from datetime import UTC, datetime

from tournaments.rules.scheduling.problem import MINUTE, Span

ALWAYS = Span(datetime(1900, 1, 1, tzinfo=UTC))


def stretches(hours: Sequence[Span], breaks: Sequence[Span]) -> tuple[Span, ...]:
    """A `Problem`'s hours. With no hours given, all but the breaks is open."""
    if not breaks:
        return tuple(hours)
    left = list(hours or [ALWAYS])
    for pause in breaks:
        pieces = (
            piece
            for span in left
            for piece in (
                (span.starts_at, min(span.ends_at, pause.starts_at)),
                (max(span.starts_at, pause.ends_at), span.ends_at),
            )
        )
        left = [Span(start, end) for start, end in pieces if start < end]
    # No hours would mean always open, so leave one minute in which nothing fits.
    return tuple(left or [Span(breaks[0].starts_at, breaks[0].starts_at + MINUTE)])
