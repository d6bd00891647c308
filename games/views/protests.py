from functools import partial

from django.http import HttpResponse
from django.shortcuts import render

from games.forms.protests import ProtestForm, RulingForm
from games.models import Protest
from games.services import protests
from league.rules.access import Action
from league.services.access import authorize, rights_in
from league.views.forms import form_page, posted, submit
from league.views.pages import Request, page, paged
from tournaments.models import Match, Tournament
from tournaments.views.matches import with_lines


@page
def protest_list(request: Request, tournament: Tournament) -> HttpResponse:
    request.actor.signed_in()
    listed = Protest.objects.visible_to(request.actor).filter(match__tournament=tournament).reverse()
    return render(
        request, "games/protests/list.html", {"tournament": tournament, "protests": paged(request, listed)}
    )


@page
def file(request: Request, match: Match) -> HttpResponse:
    authorize(request.actor, Action.PROTEST, match.tournament, match.parties)
    return form_page(
        request,
        ProtestForm(**posted(request)),
        partial(protests.file_protest, request.actor, match),
        title=f"Protest {match}",
        intro="The commissioner will rule on it. The other coach can read what you write.",
        button="File the protest",
        back=match.get_absolute_url(),
        done="Your protest is filed.",
        tournament=match.tournament,
    )


@page
def detail(request: Request, protest: Protest) -> HttpResponse:
    match, ruling = protest.match, protest.ruling
    form = RulingForm(match, initial={"supersedes": ruling and ruling.id}, **posted(request))
    context = {
        "tournament": match.tournament,
        "protest": protest,
        "match": with_lines([match])[0],
        "ruling": ruling,
        "form": form,
        "may": rights_in(request.actor, match.tournament).allowed(protest.parties),
    }
    act = partial(protests.rule_on, request.actor, protest)
    return submit(request, form, act, "The ruling has been carried out.") or render(
        request, "games/protests/detail.html", context
    )
