"""Tells coaches and officials that their games have moved."""

from collections import defaultdict
from collections.abc import Collection, Iterable

from league.rules.phrases import Phrase, joined, say
from league.services.notices.notices import Message, notify_all
from tournaments.models import Duty, Match
from tournaments.models.matches import OVER
from tournaments.rules.scheduling.problem import FOREVER


def coaches_and_crew(match: Match) -> list[str | None]:
    return [*match.parties, *match.duties.values_list("person", flat=True)]


def tell_of_moves(matches: Iterable[Match], cause: Phrase | None = None) -> None:
    notify_all(move_messages(matches, cause))


def move_messages(
    matches: Iterable[Match],
    cause: Phrase | None = None,
    released: Collection[Duty] = (),
) -> list[Message]:
    """One for each coach and official, about the soonest of their games."""
    games = {
        match.id: match
        for match in matches
        if match.published and match.status not in OVER
    }
    games_by_person = defaultdict(set)
    for game in games.values():
        for coach in game.parties:
            games_by_person[coach].add(game)
    duties = Duty.objects.filter(match__in=games)
    duties = duties.exclude(id__in=[duty.id for duty in released])
    for person, match_id in duties.values_list("person", "match"):
        games_by_person[person].add(games[match_id])

    messages = []
    for reader, own in games_by_person.items():
        first = min(own, key=lambda game: (game.starts_at or FOREVER, game.position))
        phrase = _moved(first, len(own) - 1, cause)
        messages.append(Message([reader], "game_moved", phrase, first))
    return messages


def _moved(game: Match, others: int, cause: Phrase | None) -> Phrase:
    place = game.place_phrase
    if not place:
        news = say("schedule.game_unplaced", game=game)
    elif cause and game.starts_at and not game.board:
        news = say("schedule.game_lost_board", game=game, place=place)
    else:
        news = say("schedule.game_moved", game=game, place=place)
    sentences = [cause, news]
    if others:
        sentences.append(say("schedule.more_games_moved", number=others))
    return joined(sentences, " ")
