"""Titles from before the league kept its games here."""

from league.errors import Conflict
from league.models import Actor, League, PastChampion
from league.queries.people import without_childrens_names
from league.rules.access import Action
from league.rules.phrases import say
from league.services.changes import changing


def add_past_champion(
    actor: Actor, league: League, year: int, team: str, event: str = "", coach: str = ""
) -> PastChampion:
    with changing(actor, Action.EDIT_LEAGUE, league) as (change, league):
        title = PastChampion(
            league=league,
            year=year,
            event=event,
            team=without_childrens_names(league, team),
            coach=without_childrens_names(league, coach),
        )
        title.check_fields()
        same = league.past_champions.filter(year=year, event__iexact=title.event)
        if same.filter(team__iexact=title.team).exists():
            raise Conflict(f"{title} is on the list already.", "team")
        title.save()
        change.audit(title, say("past_champion.added", title=title))
    return title


def remove_past_champion(actor: Actor, title: PastChampion) -> None:
    with changing(actor, Action.EDIT_LEAGUE, title) as (change, title):
        change.audit(title, say("past_champion.removed", title=title))
        title.delete()
