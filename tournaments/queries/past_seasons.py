"""A season that is brought in twice would count twice in the league's history."""

from league.errors import Conflict, WayOut
from league.models import Actor, League
from league.queries.people import same_name
from tournaments.models import Tournament


def check_new_season(actor: Actor, league: League, name: str) -> None:
    for season in Tournament.objects.visible_to(actor).filter(league=league):
        if same_name(season.name, name):
            raise Conflict(
                f"You already have {season}. Add results there, "
                "or give this one another name.",
                way_out=WayOut(f"Open {season}", season.get_absolute_url()),
            )
