from collections.abc import Iterable
from datetime import UTC, date, datetime
from typing import Any, TypeVar

from django.db.models import QuerySet

from inspections.models import Equipment, Petition, Waiver
from league.models import Actor, Comment
from league.queries.access import authorize
from league.rules.access import Action
from tournaments.models import Match, Tournament
from tournaments.models.matches import TO_PLAY

P = TypeVar("P", bound=Petition)
Status = Petition.Status


def coaches_of(tournament: Tournament) -> list[str | None]:
    """The parties to something that any of its coaches may do."""
    return list(tournament.entries.values_list("coach", flat=True))


def discussion(actor: Actor, petition: Petition) -> QuerySet[Comment]:
    authorize(actor, Action.DISCUSS, petition.tournament, petition.parties)
    return Comment.on(petition)


def by_urgency(petitions: Iterable[P]) -> list[tuple[P, datetime | None]]:
    """Each with the next kickoff that waits on it. The most urgent come first."""
    petitions = list(petitions)
    games = Match.objects.filter(
        tournament__in={p.tournament_id for p in petitions},
        status__in=TO_PLAY,
        published=True,
    ).exclude(starts_at=None)
    columns = (
        "starts_at",
        "tournament",
        "board",
        "home",
        "visitor",
        "home__coach",
        "visitor__coach",
    )
    coming = list(games.order_by("starts_at").values_list(*columns, named=True))

    def kickoff(petition: Petition) -> datetime | None:
        if not petition.awaits_decision:
            return None
        waiting = (game for game in coming if _waits_on(game, petition))
        return next((game.starts_at for game in waiting), None)

    def urgency(row: tuple[P, datetime | None]) -> tuple[bool, datetime, date]:
        petition, starts_at = row
        first_day = petition.tournament.starts_on or date.max
        return (
            not petition.awaits_decision,
            starts_at or datetime.max.replace(tzinfo=UTC),
            first_day,
        )

    return sorted(
        ((petition, kickoff(petition)) for petition in petitions), key=urgency
    )


def _waits_on(game: Any, petition: Petition) -> bool:
    """`game` is a row of the columns that `by_urgency` reads."""
    if not isinstance(petition, Waiver):
        coaches = (game.home__coach, game.visitor__coach)
        same_event = game.tournament == petition.tournament_id
        return same_event and petition.requested_by_id in coaches
    item = petition.item
    if isinstance(item, Equipment) and item.board_id:
        return bool(game.board == item.board_id)
    return item.entry_id is not None and item.entry_id in (game.home, game.visitor)
