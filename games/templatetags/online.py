from typing import Any

from django import template

from league.rules.access import Rights
from tournaments.models import DeadlineKind, Match
from tournaments.models.matches import OVER
from tournaments.queries.deadlines import deadline_of

register = template.Library()


@register.simple_tag
def online_options(match: Match, rights: Rights) -> dict[str, Any]:
    over = match.status in OVER
    return {
        "coach": rights.has_stake(match.parties),
        "play_by": None if over else deadline_of(DeadlineKind.PLAY_BY, match),
        "protest": deadline_of(DeadlineKind.PROTEST, match) if match.result else None,
    }
