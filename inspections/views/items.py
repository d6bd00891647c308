"""The page of one figure or piece of equipment."""

from django.http import HttpResponse
from django.shortcuts import render

from inspections.models import Equipment, Figure, Item
from inspections.queries.station.cards import earlier_notes
from inspections.queries.station.items import problems_now
from league.queries.access import rights_in
from league.views.pages import Request, page


@page
def figure_detail(request: Request, figure: Figure) -> HttpResponse:
    waivers = [
        (waiver, waiver.state_for(figure))
        for waiver in figure.team_figure.waivers.with_items()
    ]
    notes = earlier_notes([figure])[figure.team_figure_id]
    checks = figure.metal_checks.prefetch_related("figures")
    metal = [(check, figure in check.figures.all()) for check in checks]
    return _show(
        request,
        figure,
        "inspections/rosters/figure.html",
        waivers=waivers,
        notes=notes,
        metal=metal,
    )


@page
def equipment_detail(request: Request, equipment: Equipment) -> HttpResponse:
    waivers = [(waiver, waiver.state) for waiver in equipment.waivers.with_items()]
    return _show(
        request, equipment, "inspections/equipment/detail.html", waivers=waivers
    )


def _show(
    request: Request, item: Item, template: str, **context: object
) -> HttpResponse:
    inspections = list(
        item.inspections.select_related("inspector", "typed_by").reverse()
    )
    context |= {
        "tournament": item.tournament,
        "item": item,
        "verdict": item.verdict,
        "problems": problems_now(item),
        "inspections": inspections,
        "undone": {inspection.undoes for inspection in inspections},
        "may": rights_in(request.actor, item.tournament).allowed(item.parties),
    }
    return render(request, template, context)
