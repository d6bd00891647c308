from django.http import HttpResponse
from django.shortcuts import render
from django.utils import timezone

from league.models import CommitteeItem, Edition, League
from league.queries.access import rights_in
from league.rules.rulebook import SECTIONS, Base
from league.views.pages import Request, page


@page
def edition_list(request: Request, league: League) -> HttpResponse:
    editions, now = (
        list(league.editions.select_related("previous", "proposal").reverse()),
        timezone.now(),
    )
    books = []
    for base in Base:
        own = [edition for edition in editions if edition.base == base]
        books.append(
            (base.label, own, next(edition for edition in own if edition.begun_by(now)))
        )
    context = {
        "league": league,
        "books": books,
        "may": rights_in(request.actor, league).allowed(),
    }
    return render(request, "league/rulebooks/list.html", context)


@page
def detail(request: Request, edition: Edition) -> HttpResponse:
    values, league = edition.rules.values, edition.league
    adopted = league.matters.filter(
        edition__base=edition.base, edition__number__lte=edition.number
    )
    unused = Base(edition.base).unused
    used = {
        title: [s for s in part if s.key not in unused]
        for title, part in SECTIONS.items()
    }
    context = {
        "league": league,
        "edition": edition,
        "in_force": league.editions.newest(edition.base).at(timezone.now()),
        "proposal": CommitteeItem.objects.filter(edition=edition).first(),
        "guidelines": adopted.filter(changes={}).reverse(),
        "changed": {change.key for change in edition.amendments},
        "sections": {
            title: [(s, s.show(values[s.key])) for s in part]
            for title, part in used.items()
            if part
        },
        # They are readings of the Electric Football rulebook.
        "readings": edition.base == Base.ADVANCED,
        "may": rights_in(request.actor, league).allowed(),
    }
    return render(request, "league/rulebooks/edition.html", context)
