from django.http import HttpResponse
from django.shortcuts import render
from django.utils import timezone

from league.models import CommitteeItem, Edition, League
from league.queries.access import rights_in
from league.rules.rulebook import SECTIONS, Base
from league.views.pages import Request, page


@page
def edition_list(request: Request, league: League) -> HttpResponse:
    editions = list(league.editions.select_related("previous", "proposal").reverse())
    now = timezone.now()
    books = []
    for base in Base:
        own = [edition for edition in editions if edition.base == base]
        in_force = next(edition for edition in own if edition.begun_by(now))
        books.append((base.label, own, in_force))
    context = {
        "league": league,
        "books": books,
        "may": rights_in(request.actor, league).allowed(),
    }
    return render(request, "league/rulebooks/list.html", context)


@page
def detail(request: Request, edition: Edition) -> HttpResponse:
    values = edition.rules.values
    league = edition.league
    adopted = league.matters.filter(
        edition__base=edition.base, edition__number__lte=edition.number
    )
    unused = Base(edition.base).unused
    sections = {}
    for title, settings in SECTIONS.items():
        used = [setting for setting in settings if setting.key not in unused]
        if used:
            sections[title] = [(each, each.show(values[each.key])) for each in used]
    context = {
        "league": league,
        "edition": edition,
        "in_force": league.editions.newest(edition.base).at(timezone.now()),
        "proposal": CommitteeItem.objects.filter(edition=edition).first(),
        "guidelines": adopted.filter(changes={}).reverse(),
        "changed": {change.key for change in edition.amendments},
        "sections": sections,
        # They are readings of the Electric Football rulebook.
        "readings": edition.base == Base.ADVANCED,
        "may": rights_in(request.actor, league).allowed(),
    }
    return render(request, "league/rulebooks/edition.html", context)
