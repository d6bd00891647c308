"""Which of a stage's games each row of a spreadsheet means."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from datetime import date

from league.errors import Conflict
from tournaments.models import Entry, Match, Stage
from tournaments.queries.snapshot import Snapshot
from tournaments.rules.imports.games import Destination, G, GameRow
from tournaments.services.draws.fixtures import add_games
from tournaments.services.draws.pairings import check_open, game_count, open_slot

Pair = tuple[Entry, Entry]


def check_importable(stage: Stage) -> None:
    if not stage.takes_imports:
        raise Conflict(
            "Games can be imported into open play or a round robin, "
            f"and {stage} is neither.",
            "stage",
        )
    if stage.format == Stage.Format.OPEN:
        check_open(stage)
    elif not stage.published:
        raise Conflict(f"{stage} is still a draft. Publish it first.", "stage")


def destination(stage: Stage) -> Destination:
    others = stage.tournament.stages.exclude(id=stage.id)
    return Destination(stage.name, list(others.values_list("name", flat=True)))


class StageGames:
    """Gives a stage's games to the rows that mean them. No game goes to two rows.

    In open play a game is known by its day and teams. A round robin's games are fixed,
    so there the teams are enough.
    """

    def __init__(self, snapshot: Snapshot, stage: Stage) -> None:
        self.snapshot = snapshot
        self.stage = stage
        self.fixed = stage.format != Stage.Format.OPEN
        self.claimed: set[Match] = set()
        self.count = game_count(snapshot, stage)
        # By the home team and the visitor.
        self.games = defaultdict(list)
        self.days = {}
        for match in snapshot.games(stage):
            self.games[match.home, match.visitor].append(match)
            self.days[match] = match.local_day

    def share_out(
        self,
        rows: Mapping[G, Pair],
        repeats: Callable[[G, Match], bool],
        is_rematch: Callable[[G, Match], bool],
        either_way: bool,
    ) -> dict[G, Match]:
        """The game that each row means, for the rows that mean one.

        `repeats` tells whether a row says nothing new of a game, and `is_rematch`
        whether it must leave that game alone. With `either_way`, a row may have home
        and away swapped.
        """
        found: dict[G, Match] = {}
        for swapped in (False, True) if either_way else (False,):
            for fits in self._tests(repeats, swapped):
                for row, (home, visitor) in rows.items():
                    if row in found:
                        continue
                    pair = (visitor, home) if swapped else (home, visitor)
                    for match in self._unclaimed_at_home(pair):
                        if fits(row, match) and not is_rematch(row, match):
                            found[row] = match
                            self.claimed.add(match)
                            break
        return found

    def _tests(
        self, repeats: Callable[[G, Match], bool], swapped: bool
    ) -> list[Callable[[G, Match], bool]]:
        """The ways in which a row may mean a game of its teams, surest first."""

        def same_day(row: G, match: Match) -> bool:
            return row.date == self.days[match]

        def is_the_same(row: G, match: Match) -> bool:
            return same_day(row, match) and repeats(row, match)

        def has_the_same_result(row: G, match: Match) -> bool:
            return self.fixed and bool(match.result) and repeats(row, match)

        def is_unplayed_that_day(row: G, match: Match) -> bool:
            return same_day(row, match) and not match.result

        def was_played_that_day(row: G, match: Match) -> bool:
            # With no day, or with the sides swapped, another score is another game.
            return bool(row.date) and not swapped and same_day(row, match)

        def is_waiting_for_a_day(row: G, match: Match) -> bool:
            return not match.result and (self.fixed or self.days[match] is None)

        def is_all_that_is_left(row: G, match: Match) -> bool:
            return self.fixed

        return [
            is_the_same,
            has_the_same_result,
            is_unplayed_that_day,
            was_played_that_day,
            is_waiting_for_a_day,
            is_all_that_is_left,
        ]

    def _unclaimed_at_home(self, pair: Pair) -> list[Match]:
        return [match for match in self.games[pair] if match not in self.claimed]

    def unclaimed(self, pair: Pair) -> list[Match]:
        """The two teams' games that no row has been given, whichever is at home."""
        home, visitor = pair
        return self._unclaimed_at_home(pair) + self._unclaimed_at_home((visitor, home))

    def claim_nearest(self, day: date | None, games: Sequence[Match]) -> Match:
        """Of several games that a row might mean, takes the one closest to its day."""

        def days_apart(match: Match) -> int:
            if not (day and match.local_day):
                return 0
            return abs((match.local_day - day).days)

        nearest = min(games, key=days_apart)
        self.claimed.add(nearest)
        return nearest

    def make_room(self, pair: Pair) -> None:
        """Counts a game that is going to be added, or refuses it."""
        if self.fixed:
            raise Conflict(
                f"{pair[0]} and {pair[1]} have no game left in {self.stage} "
                "for this row."
            )
        if refusal := self.count.refusal(*pair):
            raise Conflict(refusal)
        self.count.add(*pair)

    def warning(self, row: GameRow, pair: Pair) -> str:
        """For a new game that may be an old one, written the other way around."""
        home, visitor = pair
        days = [self.days[match] for match in self._unclaimed_at_home((visitor, home))]
        if not row.date or row.date not in days:
            return ""
        return (
            f". They also meet that day at {visitor}, "
            "so leave this out if it is that game"
        )

    def put_in_week(self, match: Match, week: int | None) -> None:
        if week and not self.fixed:
            match.round = week
            match.round_name = f"Week {week}"

    def add(self, pairs: Sequence[Pair]) -> list[Match]:
        participants = {
            participant.entry_id: participant
            for participant in self.snapshot.participants(self.stage)
        }
        slots = [
            open_slot(str(number), participants[home.id], participants[visitor.id])
            for number, (home, visitor) in enumerate(pairs)
        ]
        return add_games(self.snapshot, self.stage, slots, published=True)
