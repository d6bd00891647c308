from functools import partial
from uuid import uuid4

from django.http import HttpResponse
from django.urls import reverse

from inspections.forms.inspections import ON_PAPER, InspectionForm, TrayForm
from inspections.models import Equipment, Item, Substance, Waiver
from inspections.queries.station.tablets import officials
from inspections.rules.catalogue import MEASURES
from inspections.services.station.inspections import inspect_figure
from inspections.services.station.paper import record_sheet
from league.queries.access import authorize, find
from league.rules.access import Action
from league.views.forms import form_page, posted
from league.views.pages import Request, page
from tournaments.models import Entry


@page
def inspect(request: Request, model: type[Item], id: str) -> HttpResponse:
    item: Item = find(model, request.actor, id)
    authorize(request.actor, Action.INSPECT, item.tournament, item.parties)
    # This official cannot have seen later records, so only these are replaced.
    known = list(item.inspections.values_list("client_id", flat=True))
    # Boards are timed one after another.
    listed = isinstance(item, Equipment) and reverse(
        "equipment_list", args=[item.tournament.id]
    )
    return form_page(
        request,
        InspectionForm(item, **posted(request)),
        partial(inspect_figure, request.actor, item, uuid4(), supersedes=known),
        title=f"Inspect {item.title}",
        button="Record",
        back=item.get_absolute_url(),
        then=listed or item.get_absolute_url(),
        template="inspections/inspections/inspect.html",
        tournament=item.tournament,
        substances=Substance.objects.approved_for(item.tournament),
        waivers=_granted_waivers(item),
    )


def _granted_waivers(item: Item) -> list[Waiver]:
    if isinstance(item, Equipment):
        return list(item.waivers.filter(status=Waiver.Status.GRANTED))
    granted = item.team_figure.waivers.filter(status=Waiver.Status.GRANTED)
    return [waiver for waiver in granted if waiver.counts_for(item)]


@page
def tray(request: Request, entry: Entry) -> HttpResponse:
    authorize(request.actor, Action.INSPECT, entry.tournament, entry.parties)
    figures = list(entry.figures.filter(withdrawn=False).with_history())
    return form_page(
        request,
        TrayForm(figures, officials(entry.tournament), **posted(request)),
        partial(record_sheet, request.actor, entry, uuid4()),
        title=f"Inspection sheet for {entry}",
        button="Record readings",
        back=entry.get_absolute_url(),
        then=entry.get_absolute_url(),
        done="Readings recorded.",
        template="inspections/inspections/tray.html",
        tournament=entry.tournament,
        entry=entry,
        substances=Substance.objects.approved_for(entry.tournament),
        measures=[MEASURES[rule] for rule in ON_PAPER],
    )
