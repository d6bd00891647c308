from collections.abc import Iterable
from datetime import UTC, date, datetime
from typing import TypeVar

from django.db.models import QuerySet

from inspections.models import Equipment, Petition, Waiver
from league.models import Actor, Comment
from league.queries.access import authorize
from league.rules.access import Action
from tournaments.models import Match
from tournaments.models.matches import TO_PLAY

P = TypeVar("P", bound=Petition)
Status = Petition.Status


def discussion(actor: Actor, petition: Petition) -> QuerySet[Comment]:
    authorize(actor, Action.DISCUSS, petition.tournament, petition.parties)
    return Comment.on(petition)


def by_urgency(petitions: Iterable[P]) -> list[tuple[P, datetime | None]]:
    """Each with the next kickoff that hangs on it. Those undecided come first, the soonest at the top."""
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
        item = petition.item if isinstance(petition, Waiver) else None
        for game in coming if petition.status == Status.PENDING else ():
            if isinstance(item, Equipment) and item.board_id:
                needs_it = game.board == item.board_id
            elif item:
                needs_it = bool(item.entry_id) and item.entry_id in (
                    game.home,
                    game.visitor,
                )
            else:
                coaches = (game.home__coach, game.visitor__coach)
                needs_it = (
                    game.tournament == petition.tournament_id
                    and petition.parties[0] in coaches
                )
            if needs_it:
                starts_at: datetime = game.starts_at
                return starts_at
        return None

    def urgency(row: tuple[P, datetime | None]) -> tuple[bool, datetime, date]:
        petition, starts_at = row
        first_day = petition.tournament.starts_on or date.max
        return (
            petition.status != Status.PENDING,
            starts_at or datetime.max.replace(tzinfo=UTC),
            first_day,
        )

    return sorted(
        ((petition, kickoff(petition)) for petition in petitions), key=urgency
    )
