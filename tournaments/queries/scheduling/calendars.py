"""Games and their play-by dates, as a calendar holds them."""

from dataclasses import replace
from datetime import date, datetime

from django.db.models import Q

from league.models import Actor, Notice
from league.queries.mail import public_link
from league.rules.calendars import Appointment
from tournaments.models import Duty, Entry, Match
from tournaments.models.matches import TO_PLAY, Status
from tournaments.queries.deadlines import play_by_dates
from tournaments.queries.results.playable import later_day
from tournaments.rules.outcomes import PLAYED_KINDS


def appointments(actor: Actor) -> list[Appointment]:
    """The games that the caller plays or works."""
    worked = Duty.objects.filter(person__in=actor.people()).values("match")
    own = Q(id__in=Match.objects.coached_by(actor)) | Q(id__in=worked, published=True)
    held = Match.objects.filter(own).exclude(status=Status.SKIPPED)
    matches = list(held.with_teams().select_related("tournament"))
    due = play_by_dates([match for match in matches if match.status in TO_PLAY])
    games = []
    deadlines = []
    for match in matches:
        starts = match.starts_at or match.day
        if starts:
            games.append(_game(match, starts))
        if match.id in due:
            deadlines.append(_play_by(match, due[match.id]))
    return games + deadlines


def _play_by(match: Match, due_at: datetime) -> Appointment:
    game = _game(match, due_at)
    return replace(game, id=f"{game.id}-due", title=f"Play by: {game.title}", ends=None)


def appointment_for(notice: Notice) -> Appointment | None:
    """The game to come or called off that a notice is about, as it stands now."""
    if notice.subject_kind != "match":
        return None
    match = Match.objects.filter(id=notice.subject_id, published=True).first()
    if match is None:
        return None
    starts = match.starts_at or match.day
    if starts:
        game = _game(match, starts)
        return game if match.to_play or game.cancelled else None
    if match.to_play and notice.kind in ("game_postponed", "game_moved"):
        return replace(_game(match, notice.created_at), cancelled=True)
    return None


def _game(match: Match, starts: datetime | date) -> Appointment:
    tournament = match.tournament
    if isinstance(starts, datetime):
        starts = starts.astimezone(tournament.zone)
    places = [match.board, match.venue or tournament.venue]
    return Appointment(
        id=match.id,
        revision=tournament.version,
        title=f"{match}, {tournament}",
        starts=starts,
        ends=match.ends_at,
        place=", ".join(str(place) for place in places if place),
        link=public_link(match.get_absolute_url()),
        cancelled=_called_off(match),
    )


def _called_off(match: Match) -> bool:
    """Nobody need come: it is forfeited or void, soon will be, or was played early."""
    if match.status == Status.SKIPPED:
        return True
    if match.result is None:
        statuses = [entry.status for entry in match.entries]
        return match.to_play and Entry.Status.WITHDRAWN in statuses
    played_early = later_day(match, match.result.created_at) is not None
    return played_early or match.result.kind not in PLAYED_KINDS
