from functools import partial

from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse

from league.queries.access import authorize, rights_in
from league.rules.access import Action
from league.rules.rulebook.amendments import differences
from league.views.forms import form_page, posted
from league.views.pages import Request, page, paged
from tournaments.forms.announcements import AnnouncementForm
from tournaments.models import Announcement, Tournament
from tournaments.services import announcements

Kind = Announcement.Kind


@page
def announcement_list(request: Request, tournament: Tournament) -> HttpResponse:
    posts, rules = tournament.announcements.visible_to(request.actor), tournament.rules
    edition = tournament.edition_in_force
    exceptions = [("The whole tournament", differences(edition.rules, rules))] + [
        (stage.name, differences(rules, rules.amended(stage.exceptions)))
        for stage in tournament.stages.exclude(exceptions={})
    ]
    context = {
        "tournament": tournament,
        "edition": edition,
        "exceptions": [(where, changes) for where, changes in exceptions if changes],
        "equipment": posts.filter(kind=Kind.EQUIPMENT),
        "area": posts.filter(kind=Kind.AREA).first(),
        "posts": paged(request, posts),
        "may": rights_in(request.actor, tournament).allowed(),
    }
    return render(request, "tournaments/announcements/list.html", context)


@page
def announce(request: Request, tournament: Tournament) -> HttpResponse:
    authorize(request.actor, Action.ANNOUNCE, tournament)
    return form_page(
        request,
        AnnouncementForm(**posted(request)),
        partial(announcements.announce, request.actor, tournament),
        title="Post an announcement",
        button="Post it",
        back=reverse("announcements", args=[tournament.id]),
        done="Posted.",
        tournament=tournament,
    )
