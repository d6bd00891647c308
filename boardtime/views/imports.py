from functools import partial

from django.http import FileResponse, HttpResponse
from django.urls import reverse

from boardtime.exports.import_templates import template_file
from games.services.results.imports import import_results
from inspections.forms.rosters import InspectedRosterForm, RosterImportForm
from inspections.rules import roster_spreadsheet
from inspections.services.rosters.imports import import_rosters
from league.forms.imports import ImportForm
from league.queries.access import authorize
from league.rules.access import Action
from league.views.forms import posted
from league.views.imports import import_page
from league.views.pages import Request, page
from tournaments.forms.imports import GamesImportForm
from tournaments.forms.tournaments import list_help
from tournaments.models import Entry, Stage, Tournament
from tournaments.queries.entries.questions import registration_columns
from tournaments.rules.imports import entry_columns, game_columns
from tournaments.services.draws.imports import import_fixtures
from tournaments.services.entries.imports import import_entries


@page
def template(request: Request, kind: str) -> FileResponse:
    return template_file(kind)


@page
def entries(request: Request, tournament: Tournament) -> HttpResponse:
    authorize(request.actor, Action.MANAGE_ENTRIES, tournament)
    return import_page(
        request,
        ImportForm(**posted(request)),
        partial(import_entries, request.actor, tournament),
        [*entry_columns.COLUMNS, *registration_columns(tournament)],
        kind="entries",
        title="Paste or import teams",
        intro=f"{list_help(tournament.league)} A sign-up form's spreadsheet works as "
        "it is, and so does a season's schedule. To keep columns such as Paid and "
        "Phone, first set a fee and add questions under Manage › Registration.",
        back=reverse("entries", args=[tournament.id]),
        tournament=tournament,
    )


@page
def rosters(request: Request, tournament: Tournament) -> HttpResponse:
    intro = (
        "A figure on each row, under headings such as "
        "Team, Number, Name, Jersey, Kind, Position and Weight."
    )
    return _rosters(
        request,
        tournament,
        None,
        "Import rosters",
        intro,
        reverse("entries", args=[tournament.id]),
    )


@page
def roster(request: Request, entry: Entry) -> HttpResponse:
    intro = (
        "One figure a line, such as “32 Lee Barr RB” or “72 dark OT 3.28”, "
        "or a spreadsheet with headings."
    )
    return _rosters(
        request,
        entry.tournament,
        entry,
        f"Paste or import the roster of {entry}",
        intro,
        entry.get_absolute_url(),
    )


def _rosters(
    request: Request,
    tournament: Tournament,
    entry: Entry | None,
    title: str,
    intro: str,
    back: str,
) -> HttpResponse:
    parties = entry.parties if entry else ()
    rights = authorize(request.actor, Action.EDIT_ROSTER, tournament, parties)
    form = RosterImportForm
    if rights.may(Action.INSPECT, parties):
        form = InspectedRosterForm
    return import_page(
        request,
        form(**posted(request)),
        partial(import_rosters, request.actor, tournament, entry=entry),
        roster_spreadsheet.COLUMNS,
        kind="rosters",
        title=title,
        intro=intro,
        back=back,
        tournament=tournament,
    )


@page
def fixtures(request: Request, stage: Stage) -> HttpResponse:
    authorize(request.actor, Action.DRAW, stage.tournament)
    return import_page(
        request,
        GamesImportForm(stage, **posted(request)),
        partial(import_fixtures, request.actor, stage),
        game_columns.FIXTURE_COLUMNS,
        kind="fixtures",
        title="Import a schedule",
        intro="A game on each row. Only Home and Visitor are needed. "
        f"Times are in {stage.tournament.zone}.",
        back=stage.get_absolute_url(),
        tournament=stage.tournament,
    )


@page
def results(request: Request, stage: Stage) -> HttpResponse:
    authorize(request.actor, Action.CORRECT_RESULT, stage.tournament)
    return import_page(
        request,
        GamesImportForm(stage, **posted(request)),
        partial(import_results, request.actor, stage),
        game_columns.RESULT_COLUMNS,
        kind="results",
        title="Import results",
        intro="A game on each row: date, home, visitor and the scores. "
        "A row with no score is a game still to be played.",
        back=stage.get_absolute_url(),
        tournament=stage.tournament,
    )
