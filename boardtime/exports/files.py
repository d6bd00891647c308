"""Exports as downloads, for both the pages and the API."""

from django.http import FileResponse

from boardtime.exports.account import export_account
from boardtime.exports.league import export_league
from boardtime.exports.tables import table_rows
from league.downloads import csv_download, download
from league.models import Actor, League
from tournaments.models import Stage, Tournament


def table_file(
    actor: Actor, tournament: Tournament, table: str, stage: Stage | None = None
) -> FileResponse:
    rows = table_rows(actor, tournament, table, stage)
    return csv_download(
        " ".join(str(part) for part in (tournament, stage, table) if part), rows
    )


def league_file(actor: Actor, league: League) -> FileResponse:
    return download(f"{league}.json", export_league(actor, league), "application/json")


def account_file(actor: Actor) -> FileResponse:
    return download("My Boardtime data.json", export_account(actor), "application/json")
