from league.models import Actor
from league.rules.access import Action
from tournaments.models import Stage, Tournament
from tournaments.models.matches import MatchQuerySet


def matches_shown(actor: Actor, tournament: Tournament) -> MatchQuerySet:
    """As `visible_to`, for a tournament that the caller is already known to see."""
    matches = tournament.matches.select_related("result")
    # Roles are costly to read, and matter only if there is a draft.
    if actor.known and matches.filter(published=False).exists():
        drawn_by_caller = Tournament.objects.where_may(actor, Action.DRAW)
        if drawn_by_caller.filter(id=tournament.id).exists():
            return matches
    return matches.filter(published=True)


def stages_shown(actor: Actor, tournament: Tournament) -> list[Stage]:
    """The same, for its stages."""
    stages = list(tournament.stages.all())
    if all(stage.published for stage in stages):
        return stages
    return list(tournament.stages.visible_to(actor))
