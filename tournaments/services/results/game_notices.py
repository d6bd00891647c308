"""Telling coaches of the games that they are to play."""

from collections.abc import Iterable, Mapping, Sequence

from league.rules.phrases import joined, say
from league.services.notices.notices import Message
from tournaments.models import Entry, Match
from tournaments.models.matches import Status
from tournaments.services.edits import Edit

# The ids of each game's teams before a change, by the game's id.
OldTeams = Mapping[str, Sequence[str | None]]


def first_game_messages(games: Iterable[Match]) -> list[Message]:
    """One message for each coach, about their first of these games."""
    messages = []
    told: set[str | None] = {None}
    for game in games:
        coaches = set(game.parties) - told
        if coaches and game.published and game.number and not game.result_id:
            messages.append(_next_game_message(game, coaches))
            told.update(coaches)
    return messages


def tell_of_lost_places(
    edit: Edit, games: Sequence[Match], old_teams: OldTeams
) -> None:
    """Or a coach would still go to the board."""
    told: set[str] = set()
    for game in games:
        if not (game.published and game.number):
            continue
        for id in set(old_teams[game.id]) - {game.home_id, game.visitor_id} - told:
            entry = edit.snapshot.entry(id)
            if entry and entry.status != Entry.Status.WITHDRAWN:
                phrase = say(
                    "next_game.lost",
                    tournament=game.tournament,
                    team=entry,
                    game=game.label,
                    round=game.round_name,
                )
                edit.notify(entry.parties, "next_game", phrase, game)
                told.add(entry.id)


def tell_of_new_teams(edit: Edit, games: Sequence[Match], old_teams: OldTeams) -> None:
    """For games that have just become ready, or been forfeited by a withdrawal."""
    told: set[str | None] = set()
    for game in games:
        if not game.published:
            continue
        if game.result and game.result.automatic:
            score = game.result.outcome.as_phrase(game.home, game.visitor)
            phrase = say("result.after_withdrawal", game=game.label, score=score)
            edit.notify(game.parties, "result", phrase, game)
        elif game.status == Status.READY:
            # If a round robin fills all at once, a coach hears of the first game only.
            coaches = set(game.parties) - told
            redrawn = None not in old_teams[game.id]
            edit.messages.append(_next_game_message(game, coaches, redrawn))
            told.update(coaches)


def _next_game_message(
    game: Match, coaches: Iterable[str | None], redrawn: bool = False
) -> Message:
    phrase = say(
        "next_game.changed" if redrawn else "next_game.drawn",
        tournament=game.tournament,
        game=joined([game, game.place_phrase], ": "),
    )
    return Message(coaches, "next_game", phrase, game)
