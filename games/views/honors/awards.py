from functools import partial

from django.http import HttpResponse
from django.urls import reverse

from games.forms.awards import AwardForm, WinnerForm
from games.models import Award, AwardWinner
from games.queries.honors.awards import award_scope
from games.queries.honors.honors import award_honor
from games.services.honors import awards
from league.errors import NotFound
from league.forms.fields import values_of
from league.models import League
from league.queries.access import authorize
from league.rules.access import Action
from league.views.forms import confirm_page, form_page, posted
from league.views.pages import Request, page
from tournaments.models import Tournament
from tournaments.models.tournaments import AnyTournament

NAMED_ONCE = "Name it once, and you can give it at every season and tournament."


@page
def add(request: Request, league: League) -> HttpResponse:
    authorize(request.actor, Action.GIVE_AWARDS, AnyTournament(league))
    return form_page(
        request,
        AwardForm(**posted(request)),
        partial(awards.add_award, request.actor, league),
        title="Name an award",
        intro=NAMED_ONCE,
        button="Add award",
        back=reverse("league_honors", args=[league.id]),
        done="Added. Give it on an event's Awards and contests page.",
        league=league,
    )


@page
def add_to_give(request: Request, tournament: Tournament) -> HttpResponse:
    """The same from within an event, which goes straight on to the winner."""

    def act(name: str, goes_to: str) -> str:
        award = awards.add_award(request.actor, tournament.league, name, goes_to)
        return reverse("award_give", args=[tournament.id, award.id])

    authorize(request.actor, Action.GIVE_AWARDS, tournament)
    return form_page(
        request,
        AwardForm(**posted(request)),
        act,
        title="Name an award",
        intro=NAMED_ONCE,
        button="Next: choose the winner",
        back=reverse("honors", args=[tournament.id]),
        tournament=tournament,
    )


@page
def edit(request: Request, award: Award) -> HttpResponse:
    authorize(request.actor, Action.GIVE_AWARDS, award_scope(award))
    return form_page(
        request,
        AwardForm(initial=values_of(award, AwardForm), **posted(request)),
        partial(awards.update_award, request.actor, award),
        title=f"Change {award}",
        intro="Past winners get the new name too.",
        button="Save",
        back=award.get_absolute_url(),
        done="Saved.",
        league=award.league,
    )


@page
def remove(request: Request, award: Award) -> HttpResponse:
    authorize(request.actor, Action.GIVE_AWARDS, award_scope(award))
    return confirm_page(
        request,
        partial(awards.remove_award, request.actor, award),
        title=f"Remove {award}?",
        button="Remove",
        danger=True,
        back=award.get_absolute_url(),
        done="Removed.",
        league=award.league,
    )


@page
def give(request: Request, tournament: Tournament, award: Award) -> HttpResponse:
    authorize(request.actor, Action.GIVE_AWARDS, tournament)
    if award.league_id != tournament.league_id:
        raise NotFound(f"{tournament.league} has no such award.")
    return form_page(
        request,
        WinnerForm(tournament, award, **posted(request)),
        partial(awards.give_award, request.actor, tournament, award),
        title=f"Who wins {award}?",
        button="Give the award",
        back=reverse("honors", args=[tournament.id]),
        done="Given. Its certificate is ready to print.",
        template="games/honors/awards/give.html",
        tournament=tournament,
        award=award,
    )


@page
def take_back(request: Request, winner: AwardWinner) -> HttpResponse:
    authorize(request.actor, Action.GIVE_AWARDS, winner.tournament)
    return confirm_page(
        request,
        partial(awards.take_back_award, request.actor, winner),
        title=f"Take {winner.award} back from {award_honor(winner).winner}?",
        button="Take it back",
        danger=True,
        back=winner.get_absolute_url(),
        done="Taken back.",
        tournament=winner.tournament,
    )
