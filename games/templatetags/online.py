from typing import Any

from django import template

from games.queries.online.arrangements import may_arrange
from games.queries.online.online import is_strategy
from games.queries.strategy.tables import table_button
from league.rules.access import Rights
from tournaments.models import DeadlineKind, Match
from tournaments.models.matches import OVER
from tournaments.queries.deadlines import deadline_of

register = template.Library()


@register.simple_tag
def online_options(match: Match, rights: Rights) -> dict[str, Any]:
    over, strategy = match.status in OVER, is_strategy(match.tournament)
    return {
        "coach": rights.has_stake(match.parties),
        "strategy": strategy,
        "table": table_button(match, rights) if strategy else "",
        "arrangeable": may_arrange(match),
        "play_by": None if over else deadline_of(DeadlineKind.PLAY_BY, match),
        "protest": deadline_of(DeadlineKind.PROTEST, match) if match.result else None,
    }
