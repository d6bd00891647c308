"""The sections that this app adds to the pages of the apps below it."""

from typing import Any

from django import template

from games.models import Circuit, Contest
from games.queries.honors import honors
from games.queries.honors.ratings import rating_of
from games.rules.statistics.totals import Player
from league.views.pages import actor_of
from tournaments.models import Entry, Tournament
from tournaments.queries.entries.teams import seasons_of

register = template.Library()
Context = template.RequestContext
SECTION = "games/honors/section.html"


@register.inclusion_tag("games/honors/event.html")
def event_honors(tournament: Tournament) -> dict[str, Any]:
    as_stop = Circuit.objects.filter(stops__tournament=tournament)
    as_final = Circuit.objects.filter(final=tournament)
    return {
        "tournament": tournament,
        "honors": honors.awards_and_wins_at(tournament),
        "contests": tournament.contests.all(),
        "circuits": (as_stop | as_final).distinct(),
    }


@register.inclusion_tag(SECTION, takes_context=True)
def team_honors(context: Context, entry: Entry) -> dict[str, Any]:
    return {"honors": honors.team_honors(actor_of(context.request), entry.team_id)}


@register.inclusion_tag(SECTION, takes_context=True)
def player_honors(context: Context, player: Player) -> dict[str, Any]:
    return {"honors": honors.player_honors(actor_of(context.request), player)}


@register.inclusion_tag("games/honors/coach.html", takes_context=True)
def coach_honors(context: Context, entry: Entry) -> dict[str, Any]:
    """The rating and the awards of the entry's coach, or else its team's awards."""
    actor = actor_of(context.request)
    if entry.coach is None:
        return {"honors": honors.team_honors(actor, entry.team_id)}
    league = entry.tournament.league
    return {
        "league": league,
        "rating": rating_of(entry.coach.id, seasons_of(actor, league)),
        "honors": honors.coach_honors(actor, entry.coach),
    }


@register.inclusion_tag("games/honors/contests/paper.html")
def contest_sheet(contest: Contest) -> dict[str, Any]:
    """A blank line for each team, and a few for those who come late."""
    playing = contest.tournament.entries.playing().select_related("coach")
    return {"contest": contest, "entries": [*playing.order_by("name"), *[None] * 3]}
