from uuid import uuid4

from django.db import transaction
from django.http import HttpResponse
from django.shortcuts import render

from inspections.forms.inspections import TrayForm
from inspections.rules.limits import MEASURES
from inspections.services.clearance import clearances
from inspections.services.inspections import inspect_figure
from league.errors import Invalid
from league.rules.access import Action
from league.services.access import authorize, rights_in
from league.views.forms import form_page, posted
from league.views.pages import Request, page
from tournaments.models import Entry, Tournament


@page
def progress(request: Request, tournament: Tournament) -> HttpResponse:
    authorize(request.actor, Action.SEE_RECORDS, tournament)
    rights = rights_in(request.actor, tournament)
    teams = clearances(list(tournament.entries.playing())).values()
    rows = [(team, rights.may(Action.INSPECT, team.entry.parties)) for team in teams]
    return render(request, "inspections/inspections/progress.html", {"tournament": tournament, "rows": rows})


@page
def tray(request: Request, entry: Entry) -> HttpResponse:
    @transaction.atomic
    def act(attested: bool, **_: object) -> Entry:
        typed = list(form.readings())
        if not typed:
            raise Invalid("Type at least one reading.")
        for figure, readings in typed:
            inspect_figure(request.actor, figure, uuid4(), readings, attested)
        return entry

    authorize(request.actor, Action.INSPECT, entry.tournament, entry.parties)
    form = TrayForm(list(entry.figures.filter(withdrawn=False).with_history()), **posted(request))
    return form_page(
        request,
        form,
        act,
        title=f"Inspect {entry}",
        button="Record readings",
        back=entry.get_absolute_url(),
        done="Readings recorded.",
        template="inspections/inspections/tray.html",
        tournament=entry.tournament,
        entry=entry,
        measures=MEASURES.values(),
    )
