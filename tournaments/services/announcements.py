from collections.abc import Collection, Sequence
from typing import Any

from django.utils import timezone

from league.errors import Conflict, Invalid
from league.models import Actor, League, Notice, Photo
from league.models.attachments import naming
from league.queries.people import without_childrens_names
from league.rules.access import TOURNAMENT_ROLES, Action
from league.rules.phrases import Phrase, joined, say
from league.services.changes import Change, changing
from league.services.notices.notices import notify
from league.services.photos import change_photos, delete_photos
from tournaments.models import Announcement, Entry, Tournament

Kind = Announcement.Kind
# The other kinds record a change to the rules, and the service that makes it posts one.
IN_WORDS = (Kind.NEWS, Kind.CLARIFICATION, Kind.EQUIPMENT, Kind.AREA)


def announce(
    actor: Actor,
    where: Tournament | League,
    text: str,
    kind: str = Kind.NEWS,
    title: str = "",
    photos: Sequence[bytes] = (),
) -> Announcement:
    with changing(actor, Action.ANNOUNCE, where) as (change, where):
        if kind not in IN_WORDS:
            raise Invalid(f"Choose one of: {', '.join(IN_WORDS)}.", "kind")
        if photos and kind != Kind.NEWS:
            raise Invalid("Only news can have photos.", "photos")
        title = without_childrens_names(where.league, title)
        text = without_childrens_names(where.league, text)
        if isinstance(where, League):
            announcement = _post_to_league(change, where, title, text)
        else:
            announcement = post(change, where, kind, text, title=title)
        change_photos(change, announcement, photos, ())
    return announcement


def _post_to_league(
    change: Change, league: League, title: str, text: str
) -> Announcement:
    """It goes on the league's page. Nobody is sent a notice."""
    news = Announcement(league=league, author=change.person, kind=Kind.NEWS)
    news.save_checked(title=title, text=text)
    change.audit(news, _phrase(news))
    return news


def edit_news(
    actor: Actor,
    news: Announcement,
    title: str | None = None,
    text: str | None = None,
    photos: Sequence[bytes] = (),
    remove_photos: Collection[str] = (),
) -> Announcement:
    """None leaves a part as it is."""
    with changing(actor, Action.ANNOUNCE, news) as (change, news):
        check_is_news(news)
        title = without_childrens_names(
            news.league, news.title if title is None else title
        )
        text = without_childrens_names(news.league, news.text if text is None else text)
        if (title, text) != (news.title, news.text):
            news.save_checked(title=title, text=text, edited_at=timezone.now())
            change.audit(news, say("announcement.edited", announcement=_phrase(news)))
        change_photos(change, news, photos, remove_photos)
    return news


def delete_news(actor: Actor, news: Announcement) -> None:
    with changing(actor, Action.ANNOUNCE, news) as (change, news):
        check_is_news(news)
        change.audit(news, say("announcement.deleted", announcement=_phrase(news)))
        delete_photos(Photo.on(news))
        Notice.objects.filter(**naming(news)).delete()
        news.delete()


def check_is_news(announcement: Announcement) -> None:
    if not announcement.is_news:
        raise Conflict(
            "Coaches rely on an event's rules, so they stay as posted. "
            "Post another to correct this one."
        )


def post(
    change: Change,
    tournament: Tournament,
    kind: str,
    text: str,
    tell: bool = True,
    **details: Any,
) -> Announcement:
    """The caller holds the lock and has authorized."""
    announcement = Announcement(
        league=tournament.league, tournament=tournament, author=change.person
    )
    announcement.save_checked(kind=kind, text=text, **details)
    phrase = _phrase(announcement)
    change.audit(announcement, phrase)
    if tell:
        readers = _coaches_and_staff(tournament) - {change.person.id}
        news = say("announcement.notice", tournament=tournament, announcement=phrase)
        notify(readers, "announcement", news, announcement)
    return announcement


def _phrase(announcement: Announcement) -> Phrase:
    kind = announcement.title or announcement.get_kind_display()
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
