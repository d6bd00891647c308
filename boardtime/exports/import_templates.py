"""The sample spreadsheet for each kind of import."""

from django.http import FileResponse

from inspections.rules import roster_spreadsheet
from league.downloads import csv_download
from league.errors import NotFound
from tournaments.rules.imports import entry_columns, game_columns

TEMPLATES = {
    "entries": entry_columns.TEMPLATE,
    "rosters": roster_spreadsheet.TEMPLATE,
    "fixtures": game_columns.FIXTURE_TEMPLATE,
    "results": game_columns.RESULT_TEMPLATE,
}


def template_file(kind: str) -> FileResponse:
    if kind not in TEMPLATES:
        raise NotFound(f"There are templates only for {', '.join(TEMPLATES)}.")
    return csv_download(f"{kind} template", TEMPLATES[kind])
