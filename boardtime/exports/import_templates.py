"""The sample spreadsheet for each kind of import."""

from django.http import FileResponse

from inspections.rules import roster_sheet
from league.downloads import csv_download
from league.errors import NotFound
from tournaments.rules.imports import entries as entry_sheet
from tournaments.rules.imports import games as game_sheet

TEMPLATES = {
    "entries": entry_sheet.TEMPLATE,
    "rosters": roster_sheet.TEMPLATE,
    "fixtures": game_sheet.FIXTURE_TEMPLATE,
    "results": game_sheet.RESULT_TEMPLATE,
}


def template_file(kind: str) -> FileResponse:
    if kind not in TEMPLATES:
        raise NotFound(f"There are templates only for {', '.join(TEMPLATES)}.")
    return csv_download(f"{kind} template", TEMPLATES[kind])
