from typing import Any

from django.db import transaction

from league.errors import Invalid
from league.models import Actor
from league.rules.access import TOURNAMENT_ROLES, Action
from league.services.changes import Change, begin_change
from league.services.notices.notices import notify
from tournaments.models import Announcement, Entry, Tournament
from tournaments.services.locks import lock_tournament

Kind = Announcement.Kind
# The others record a change to the rules, and are posted by the service that makes it.
IN_WORDS = (Kind.NEWS, Kind.CLARIFICATION, Kind.EQUIPMENT, Kind.AREA)


@transaction.atomic
def announce(
    actor: Actor, tournament: Tournament, text: str, kind: str = Kind.NEWS
) -> Announcement:
    lock_tournament(tournament)
    change = begin_change(actor, Action.ANNOUNCE, tournament)
    if kind not in IN_WORDS:
        raise Invalid(f"Choose one of: {', '.join(IN_WORDS)}.", "kind")
    return post(change, tournament, kind, text)


def post(
    change: Change,
    tournament: Tournament,
    kind: str,
    text: str,
    tell: bool = True,
    **details: Any,
) -> Announcement:
    """The caller holds the lock and has authorized."""
    announcement = Announcement(tournament=tournament, author=change.person)
    announcement.save_checked(kind=kind, text=text, **details)
    change.audit(announcement, str(announcement))
    if tell:
        coaches = tournament.entries.exclude(status=Entry.Status.WITHDRAWN).values_list(
            "coach", flat=True
        )
        crew = [
            person
            for person, role in tournament.role_holders()
            if role in TOURNAMENT_ROLES
        ]
        notify(
            {*coaches, *crew} - {change.person.id},
            "announcement",
            f"{tournament}. {announcement}",
            announcement,
        )
    return announcement
