"""The limits on how much a team may play in open play."""

from collections import Counter
from collections.abc import Hashable, Iterable

from league.rules.words import count


class GameCount:
    """Counts games as they are added. A limit of None is no limit."""

    def __init__(
        self,
        pairs: Iterable[tuple[Hashable, Hashable]],
        most_games: int | None,
        most_meetings: int | None,
    ) -> None:
        self.most_games = most_games
        self.most_meetings = most_meetings
        self.games: Counter[Hashable] = Counter()
        self.meetings: Counter[frozenset[Hashable]] = Counter()
        for home, visitor in pairs:
            self.add(home, visitor)

    def add(self, home: Hashable, visitor: Hashable) -> None:
        self.games.update((home, visitor))
        self.meetings[frozenset((home, visitor))] += 1

    def refusal(self, home: Hashable, visitor: Hashable) -> str:
        """Why these two cannot have another game, or nothing."""
        met = self.meetings[frozenset((home, visitor))]
        if self.most_meetings and met >= self.most_meetings:
            return (
                f"{home} and {visitor} already have {count(met, 'game')} against "
                f"each other, and the limit is {self.most_meetings}."
            )
        for team in (home, visitor):
            if self.most_games and self.games[team] >= self.most_games:
                return (
                    f"{team} already has {count(self.games[team], 'game')}, "
                    f"and the limit is {self.most_games}."
                )
        return ""
