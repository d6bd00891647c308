"""Imports a tournament's own play charts."""

from dataclasses import dataclass

from games.models import UploadedChart
from games.queries.online.online import check_strategy
from games.rules.strategy.built_in import PUNTS
from games.rules.strategy.charts import BadPlayChart, PlayChart, read_chart
from league.errors import Conflict, Invalid, TooLarge
from league.models import Actor
from league.queries.access import authorize
from league.rules.access import Action
from league.rules.digests import digest_of
from league.rules.phrases import say
from league.rules.spreadsheets.errors import SpreadsheetError, SpreadsheetTooLarge
from league.rules.spreadsheets.grid import Grid, read_grids
from league.services.changes import changing
from league.services.imports import MOST_PROBLEMS_SHOWN, Import
from tournaments.models import Tournament

MOST_IN_USE = 10


@dataclass(frozen=True)
class ChartPreview:
    chart: PlayChart | None  # None if there are problems.
    problems: list[str]
    tab: str
    tabs: list[str]

    @property
    def digest(self) -> str:
        return digest_of([self.chart.name, self.chart.as_rows()]) if self.chart else ""


def preview_chart(
    actor: Actor, tournament: Tournament, wanted: Import, name: str
) -> ChartPreview:
    """Reads the tab that is wanted, or else the first that holds a good chart."""
    authorize(actor, Action.ENTER_CHARTS, tournament)
    check_strategy(tournament)
    try:
        grids = read_grids(wanted.data, wanted.encoding)
    except SpreadsheetTooLarge as error:
        raise TooLarge(str(error), "file") from None
    except SpreadsheetError as error:
        raise Invalid(str(error), "file") from None
    tabs = [grid.tab for grid in grids]
    if wanted.tab and wanted.tab not in tabs:
        raise Invalid(f"The file has no tab “{wanted.tab}”.", "file")
    read = [_read(grid, name, tabs) for grid in grids if wanted.tab in ("", grid.tab)]
    return next((preview for preview in read if preview.chart), read[0])


def _read(grid: Grid, name: str, tabs: list[str]) -> ChartPreview:
    # An apostrophe keeps a spreadsheet from taking "-5S" for a formula.
    rows = [[cell.removeprefix("'") for cell in row.cells] for row in grid.rows]
    try:
        return ChartPreview(read_chart(name, rows, PUNTS), [], grid.tab, tabs)
    except BadPlayChart as error:
        problems = list(error.faults[:MOST_PROBLEMS_SHOWN])
        if len(error.faults) > len(problems):
            problems.append(f"And {len(error.faults) - len(problems)} more.")
        return ChartPreview(None, problems, grid.tab, tabs)


def import_chart(
    actor: Actor, tournament: Tournament, wanted: Import, name: str
) -> UploadedChart:
    """It becomes the default, and replaces any chart of the same name."""
    preview = preview_chart(actor, tournament, wanted, name)
    if preview.chart is None:
        raise Invalid("\n".join(preview.problems), "file")
    if wanted.previewed not in ("", preview.digest):
        raise Conflict(
            "That is not the chart that the last preview showed, so nothing was saved. "
            "Check the new one."
        )
    cells = preview.chart.as_rows()
    with changing(actor, Action.ENTER_CHARTS, tournament) as (change, tournament):
        in_use = tournament.play_charts.in_use()
        latest = in_use.first()
        if latest and (latest.name, latest.cells) == (name, cells):
            return latest
        in_use.filter(name=name).update(retired=True)
        if in_use.count() >= MOST_IN_USE:
            raise Conflict(f"There are {MOST_IN_USE} charts already. Remove one first.")
        chart = UploadedChart(tournament=tournament, name=name, cells=cells)
        chart.save_checked()
        change.audit(chart, say("strategy.chart_uploaded", chart=chart))
        return chart


def retire_chart(actor: Actor, chart: UploadedChart) -> None:
    with changing(actor, Action.ENTER_CHARTS, chart) as (change, chart):
        if not chart.retired:
            chart.save_checked(retired=True)
            change.audit(chart, say("strategy.chart_removed", chart=chart))
