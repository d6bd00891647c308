"""The pages that list what has been won, and the certificates."""

from django.http import HttpResponse
from django.shortcuts import render

from games.queries.honors.honors import HonorKind, honors_at, league_honors
from league.errors import NotFound
from league.models import League
from league.queries.access import rights_in
from league.rules.access import Action
from league.views.pages import Request, page
from tournaments.models import Tournament
from tournaments.models.tournaments import AnyTournament


@page
def of_tournament(request: Request, tournament: Tournament) -> HttpResponse:
    honors = honors_at(tournament)
    given = {honor.award_id for honor in honors}
    context = {
        "tournament": tournament,
        "title": "Awards and contests",
        "honors": honors,
        "awards": [(each, each.id in given) for each in tournament.league.awards.all()],
        "contests": tournament.contests.all(),
        "may": rights_in(request.actor, tournament).allowed(),
    }
    return render(request, "games/honors/tournament.html", context)


@page
def of_league(request: Request, league: League) -> HttpResponse:
    honors = league_honors(request.actor, league)
    may_name = rights_in(request.actor, AnyTournament(league)).may(Action.GIVE_AWARDS)
    may_change_any = rights_in(request.actor, league).may(Action.GIVE_AWARDS)
    awards = []
    given = set(league.awards.exclude(winners=None).values_list("id", flat=True))
    for award in league.awards.all():
        winners = [honor for honor in honors if honor.award_id == award.id]
        may_change = may_change_any if award.id in given else may_name
        awards.append((award, winners, may_change))
    context = {
        "league": league,
        "title": "Awards",
        "awards": awards,
        "contest_wins": [each for each in honors if each.kind is HonorKind.CONTEST],
        "may_name": may_name,
    }
    return render(request, "games/honors/league.html", context)


@page
def certificates(request: Request, tournament: Tournament) -> HttpResponse:
    """All of the event's, or the one that `?only=` names."""
    honors = honors_at(tournament)
    if only := request.GET.get("only"):
        honors = [honor for honor in honors if honor.id == only]
        if not honors:
            raise NotFound(f"{tournament} has no such certificate.")
    context = {"tournament": tournament, "title": "Certificates", "honors": honors}
    return render(request, "games/honors/certificates.html", context)
