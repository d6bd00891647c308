"""Ways to take records out: files, a frame for a website, and text for a forum."""

from csp.decorators import csp_replace
from django.http import FileResponse, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.views.decorators.clickjacking import xframe_options_exempt

from boardtime.exports.files import league_file, table_file
from boardtime.exports.forum import forum_text
from boardtime.exports.tables import TABLES, audit_rows, tables_open_to
from league.downloads import csv_download
from league.errors import NotFound
from league.models import Actor, League
from league.queries.access import find, rights_in
from league.views.pages import Request, page
from tournaments.models import Stage, Tournament
from tournaments.queries.results.panels import panel
from tournaments.queries.versions import until_changed


@page
def export_list(request: Request, tournament: Tournament) -> HttpResponse:
    rights = rights_in(request.actor, tournament)
    context = {
        "tournament": tournament,
        "tables": tables_open_to(rights),
        "stages": tournament.stages.filter(published=True),
    }
    return render(request, "boardtime/exports/list.html", context)


@page
def tournament_table(
    request: Request, tournament: Tournament, table: str
) -> FileResponse:
    return table_file(request.actor, tournament, table)


@page
def stage_table(request: Request, stage: Stage, table: str) -> FileResponse:
    return table_file(request.actor, stage.tournament, table, stage)


@page
def league_audit(request: Request, league: League) -> FileResponse:
    return csv_download(f"{league} audit", audit_rows(request.actor, league))


@page
def whole_league(request: Request, league: League) -> FileResponse:
    return league_file(request.actor, league)


@page
def share(request: Request, stage: Stage) -> HttpResponse:
    context = {
        "tournament": stage.tournament,
        "stage": stage,
        "text": stage.published and forum_text(stage),
        "tables": {
            name: table
            for name, table in TABLES.items()
            if table.by_stage and (stage.has_table or name != "standings")
        },
    }
    return render(request, "boardtime/exports/share.html", context)


@xframe_options_exempt
@csp_replace({"frame-ancestors": ["*"]})  # type: ignore[arg-type]
def embedded(request: Request, stage: str) -> HttpResponse:
    """Any site may frame this, so it shows only what the public sees."""
    try:
        shown = find(Stage, Actor(), stage)
    except NotFound:
        return HttpResponse(
            render_to_string("boardtime/exports/embedded.html"), status=404
        )

    def draw() -> str:
        return render_to_string(
            "boardtime/exports/embedded.html", panel(shown, drafts=False)
        )

    return HttpResponse(until_changed([shown.tournament], ("embedded", shown.id), draw))
