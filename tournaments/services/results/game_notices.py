"""Telling coaches of the games that they are to play."""

from collections.abc import Collection, Iterable
from zoneinfo import ZoneInfo

from django.db.models import QuerySet

from league.services.notices.notices import Message, notify_all
from tournaments.models import Match, Tournament
from tournaments.models.matches import Status


def announce(matches: QuerySet[Match]) -> None:
    """One message for each coach, about their first of these games."""
    games = (
        matches.filter(published=True, result=None)
        .exclude(number=None)
        .select_related("tournament")
    )
    first = {
        coach: match
        for match in games.select_related("home", "visitor", "board").reverse()
        for coach in match.parties
    }
    notify_all(
        _next_game_message(match, [coach]) for coach, match in first.items() if coach
    )


def tell_of_new_teams(
    tournament: Tournament, changed: Collection[str], redrawn: Collection[str]
) -> None:
    """For the games, by id, that have just become ready or been forfeited by a withdrawal.

    Those `redrawn` had other teams before.
    """
    messages, told = [], set[str | None]()
    for match in tournament.matches.filter(id__in=changed, published=True).with_teams():
        if match.result and match.result.automatic:
            text = f"{match.label}: {match.result}, after a withdrawal."
            messages.append(Message(match.parties, "result", text, match))
        elif match.status == Status.READY:
            # A round robin that fills all at once tells each coach of their first game only.
            messages.append(
                _next_game_message(
                    match, set(match.parties) - told, match.id in redrawn
                )
            )
            told.update(match.parties)
    notify_all(messages)


def _next_game_message(
    match: Match, coaches: Iterable[str | None], redrawn: bool = False
) -> Message:
    def words(zone: ZoneInfo | None) -> str:
        place = match.where_and_when_in(zone)
        opening = f"{match.tournament}. Change" if redrawn else match.tournament
        return f"{opening}: you play in {match}{place and f': {place}'}."

    return Message(coaches, "next_game", words, match)
