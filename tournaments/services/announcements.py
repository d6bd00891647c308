from typing import Any

from league.errors import Invalid
from league.models import Actor
from league.rules.access import TOURNAMENT_ROLES, Action
from league.rules.phrases import Phrase, joined, say
from league.services.changes import Change, changing
from league.services.notices.notices import notify
from tournaments.models import Announcement, Entry, Tournament

Kind = Announcement.Kind
# The other kinds record a change to the rules, and the service that makes it posts one.
IN_WORDS = (Kind.NEWS, Kind.CLARIFICATION, Kind.EQUIPMENT, Kind.AREA)


def announce(
    actor: Actor, tournament: Tournament, text: str, kind: str = Kind.NEWS
) -> Announcement:
    with changing(actor, Action.ANNOUNCE, tournament) as (change, tournament):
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
    phrase = _phrase(announcement)
    change.audit(announcement, phrase)
    if tell:
        readers = _coaches_and_staff(tournament) - {change.person.id}
        news = say("announcement.notice", tournament=tournament, announcement=phrase)
        notify(readers, "announcement", news, announcement)
    return announcement


def _phrase(announcement: Announcement) -> Phrase:
    kind = announcement.get_kind_display()
    if announcement.stage:
        heading = say("announcement.stage_heading", kind=kind, stage=announcement.stage)
    else:
        heading = say("announcement.heading", kind=kind)
    amendments = [f"{amendment}." for amendment in announcement.amendments]
    return joined([heading, *amendments, announcement.text], " ")


def _coaches_and_staff(tournament: Tournament) -> set[str | None]:
    entries = tournament.entries.exclude(status=Entry.Status.WITHDRAWN)
    staff = [
        person for person, role in tournament.role_holders() if role in TOURNAMENT_ROLES
    ]
    return {*entries.values_list("coach", flat=True), *staff}
