from django.db.models import QuerySet
from django.utils import timezone

from games.models import Arrangement
from games.models.online import ArrangementQuerySet
from league.errors import Forbidden
from league.models import Actor
from league.queries.access import authorize
from league.rules.access import Action
from tournaments.models import Entry, Match
from tournaments.models.matches import Status
from tournaments.queries.results.playable import check_playable

Kind = Arrangement.Kind
ARRANGEABLE = (Status.READY, Status.POSTPONED, Status.SUSPENDED)


def arrangements(match: Match) -> ArrangementQuerySet:
    """Leaves out any team that a correction has since taken out of the game."""
    return match.arrangements.filter(entry__in=match.entries).select_related(
        "entry", "author"
    )


def open_proposals(match: Match) -> QuerySet[Arrangement]:
    """Agreeing on one time closes the others that were offered before it."""
    steps = arrangements(match).filter(attempt=match.attempt)
    waiting = steps.unanswered().filter(starts_at__gt=timezone.now())
    if agreed := steps.filter(kind=Kind.ACCEPTED).last():
        waiting = waiting.filter(sequence__gt=agreed.sequence)
    return waiting.order_by("starts_at")


def vouching_entries(match: Match) -> list[Entry]:
    """The teams that have said that this game counts."""
    return [
        step.entry
        for step in arrangements(match).filter(
            kind=Kind.OFFICIAL, attempt=match.attempt
        )
    ]


def may_arrange(match: Match) -> bool:
    return match.published and match.status in ARRANGEABLE and not match.board_id


def own_entries(actor: Actor, match: Match) -> list[Entry]:
    people = set(actor.members().values_list("id", flat=True))
    return [entry for entry in match.entries if entry.coach_id in people]


def authorize_coach(actor: Actor, match: Match) -> None:
    """These steps are a coach's own word, so not even a director takes them."""
    if actor.known and not own_entries(actor, match):
        raise Forbidden("Only this game's coaches may do this.")
    authorize(actor, Action.PLAY_ONLINE, match.tournament, match.parties)
    check_playable(match)
