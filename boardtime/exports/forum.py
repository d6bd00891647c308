"""A stage as plain text, for a forum post."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from league.rules.words import count
from tournaments.models import Match, Stage
from tournaments.models.matches import Status
from tournaments.queries.results.matches import with_lines
from tournaments.queries.results.standings import groups_of, standings_of

MOST_GAMES = 600


def forum_text(stage: Stage) -> str:
    """Only what is published. Its columns line up in a forum's code block."""
    parts = [f"{stage.tournament}: {stage}", *_tables(stage), *_rounds(stage)]
    return "\n\n".join(parts) + "\n"


def _tables(stage: Stage) -> Iterator[str]:
    if not stage.has_table:
        return
    for group in groups_of(stage, standings_of(stage)):
        headings = ("", group.name or "Team", "W", "L", "T", "PF", "PA")
        rows: list[Sequence[object]] = [headings + ("Pts",) * bool(stage.win_points)]
        for standing in group.standings:
            row = standing.row
            record = (row.wins, row.losses, row.ties)
            points = [row.points_for, row.points_against]
            if row.table_points is not None:
                points.append(row.table_points)
            rows.append((row.rank, standing.entry, *record, *points))
        yield _aligned(rows, left={1})


def _rounds(stage: Stage) -> Iterator[str]:
    games = (
        stage.matches.filter(published=True).exclude(status=Status.SKIPPED).with_teams()
    )
    latest = with_lines(reversed(games.reverse()[:MOST_GAMES]))
    if left_out := games.count() - len(latest):
        yield f"{count(left_out, 'earlier game is', 'earlier games are')} not listed."
    rounds = defaultdict(list)
    for match in latest:
        rounds[match.round_name].append(_game_row(match))
    for name, rows in rounds.items():
        yield f"{name}\n{_aligned(rows, left={0, 1, 3, 4})}"


def _game_row(match: Match) -> Sequence[object]:
    home, visitor = match.lines  # type: ignore[attr-defined]
    score = "vs." if home.score is None else f"{home.score}-{visitor.score}"
    remark = ""
    if not match.to_play and match.state != "Final":
        remark = f"({match.state.lower()})"
    return match.label, home.name, score, visitor.name, remark


def _aligned(rows: Sequence[Sequence[object]], left: set[int]) -> str:
    """The columns numbered in `left` are aligned left, and the others right."""
    columns = zip(*rows, strict=True)
    widths = [max(len(str(cell)) for cell in column) for column in columns]
    lines = []
    for row in rows:
        cells = []
        for column, cell in enumerate(row):
            pad = str.ljust if column in left else str.rjust
            cells.append(pad(str(cell), widths[column]))
        lines.append("  ".join(cells).rstrip())
    return "\n".join(lines)
