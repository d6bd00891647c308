"""A stage as plain text, for a forum post."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from league.rules.words import count
from tournaments.models import Stage
from tournaments.models.matches import Status
from tournaments.queries.results.matches import with_lines
from tournaments.queries.results.standings import groups_of, standings_of

MOST_GAMES = 600


def forum_text(stage: Stage) -> str:
    """Only what is published. Its columns line up in a forum's code block."""
    return (
        "\n\n".join([f"{stage.tournament}: {stage}", *_tables(stage), *_rounds(stage)])
        + "\n"
    )


def _tables(stage: Stage) -> Iterator[str]:
    for group in groups_of(stage, standings_of(stage)) if stage.has_table else ():
        rows: list[Sequence[object]] = [
            ("", group.name or "Team", "W", "L", "T", "PF", "PA")
        ]
        for each in group.standings:
            row = each.row
            rows.append(
                (
                    row.rank,
                    each.entry,
                    row.wins,
                    row.losses,
                    row.ties,
                    row.points_for,
                    row.points_against,
                )
            )
        yield _aligned(rows, left={1})


def _rounds(stage: Stage) -> Iterator[str]:
    games = (
        stage.matches.filter(published=True).exclude(status=Status.SKIPPED).with_teams()
    )
    latest = with_lines(reversed(games.reverse()[:MOST_GAMES]))
    if left_out := games.count() - len(latest):
        yield f"{count(left_out, 'earlier game is', 'earlier games are')} not listed."
    first = {
        match.round_name: place for place, match in reversed(list(enumerate(latest)))
    }
    for name, matches in groupby(
        sorted(latest, key=lambda m: first[m.round_name]), lambda m: m.round_name
    ):
        rows = []
        for match in matches:
            home, visitor = match.lines  # type: ignore[attr-defined]
            score = "v" if home.score is None else f"{home.score}-{visitor.score}"
            aside = (
                ""
                if match.to_play or match.state == "Final"
                else f"({match.state.lower()})"
            )
            rows.append((match.label, home.name, score, visitor.name, aside))
        yield f"{name}\n{_aligned(rows, left={0, 1, 3, 4})}"


def _aligned(rows: Sequence[Sequence[object]], left: set[int]) -> str:
    widths = [
        max(len(str(cell)) for cell in column) for column in zip(*rows, strict=True)
    ]
    return "\n".join(
        "  ".join(
            f"{cell!s:{'<' if n in left else '>'}{widths[n]}}"
            for n, cell in enumerate(row)
        ).rstrip()
        for row in rows
    )
