"""Which of a stage's games each row of a sheet means."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from datetime import date

from league.errors import Conflict
from tournaments.models import Entry, Match, Stage
from tournaments.models.matches import Status
from tournaments.rules.imports.games import Destination, G, GameRow
from tournaments.services.draws.fixtures import matches_for
from tournaments.services.draws.pairings import check_open, open_slot

Pair = tuple[Entry, Entry]
# In place of a day: any at all, and each row's own.
ANY_DAY, SAME_DAY = date.min, date.max


def check_importable(stage: Stage) -> None:
    if not stage.takes_imports:
        raise Conflict(
            f"Games can be imported into open play or a round robin, and {stage} is neither.",
            "stage",
        )
    if stage.format == Stage.Format.OPEN:
        check_open(stage)
    elif not stage.published:
        raise Conflict(f"{stage} is still a draft. Publish it first.", "stage")


def destination(stage: Stage) -> Destination:
    others = stage.tournament.stages.exclude(id=stage.id)
    return Destination(stage.name, list(others.values_list("name", flat=True)))


class ImportedGames:
    """In open play a game is known by its day and teams. In a round robin the teams are enough."""

    def __init__(self, stage: Stage) -> None:
        self.stage, self.fixed = stage, stage.format != Stage.Format.OPEN
        self.games: defaultdict[
            tuple[date | None, str | None, str | None], list[Match]
        ] = defaultdict(list)
        self.meetings: defaultdict[frozenset[str | None], list[Match]] = defaultdict(
            list
        )
        self.claimed: set[str] = set()
        for match in stage.tournament.matches.filter(stage=stage).select_related(
            "result", "board"
        ):
            match.stage = stage
            self.meetings[frozenset((match.home_id, match.visitor_id))].append(match)
            for day in [match.local_day] + [ANY_DAY] * self.fixed:
                self.games[day, match.home_id, match.visitor_id].append(match)

    def share_out(
        self,
        rows: Mapping[G, Pair],
        repeats: Callable[[G, Match], bool],
        either_way: bool,
        is_rematch: Callable[[G, Match], bool],
    ) -> dict[G, Match]:
        """No game goes to two rows, and the surest matches are made first.

        `repeats` says what is no news, and `is_rematch` which games a row must leave alone.
        """
        found: dict[G, Match] = {}

        def claim(
            step: int, day: date | None, fits: Callable[[G, Match], object]
        ) -> None:
            for row in (row for row in rows if row not in found):
                home, visitor = rows[row][::step]
                games = self.games[
                    row.date if day == SAME_DAY else day, home.id, visitor.id
                ]
                for match in games:
                    match.home, match.visitor = home, visitor
                    if (
                        match.id not in self.claimed
                        and fits(row, match)
                        and not is_rematch(row, match)
                    ):
                        games.remove(found.setdefault(row, match))
                        self.claimed.add(match.id)
                        break

        for step in (1, -1) if either_way else (1,):
            claim(step, SAME_DAY, repeats)
            claim(
                step, ANY_DAY, lambda row, match: match.result and repeats(row, match)
            )
            claim(step, SAME_DAY, lambda _, match: not match.result)
            # With no day to go by, or with home and away swapped, another score is another game.
            claim(
                step,
                SAME_DAY,
                lambda row, match: row.date and match.home == rows[row][0],
            )
            claim(
                step, ANY_DAY if self.fixed else None, lambda _, match: not match.result
            )
            claim(step, ANY_DAY, lambda *_: True)
        return found

    def unclaimed(self, pair: Pair) -> list[Match]:
        """The two teams' games that no row has been given, whichever is at home."""
        teams = {team.id: team for team in pair}
        games = [
            match
            for match in self.meetings[frozenset(teams)]
            if match.id not in self.claimed
        ]
        for match in games:
            match.home, match.visitor = (
                teams[match.home_id or ""],
                teams[match.visitor_id or ""],
            )
        return games

    def claim_nearest(self, row: GameRow, games: Sequence[Match]) -> Match:
        """Of several games that the row might mean, gives it the one closest to its date."""

        def days_apart(match: Match) -> int:
            return (
                abs((match.local_day - row.date).days)
                if match.local_day and row.date
                else 0
            )

        nearest = min(games, key=days_apart)
        self.claimed.add(nearest.id)
        return nearest

    def why_not_new(self, pair: Pair) -> str:
        return (
            f"{pair[0]} and {pair[1]} have no game left in {self.stage} for this row."
            * self.fixed
        )

    def aside(self, row: GameRow, pair: Pair) -> str:
        """A new game that may be an old one written the other way round."""
        met = row.date and any(
            m.id not in self.claimed
            for m in self.games[row.date, pair[1].id, pair[0].id]
        )
        return (
            f". They also meet that day at {pair[1]}, so leave this out if it is that game"
            if met
            else ""
        )

    def new(self, pairs: Sequence[Pair]) -> list[Match]:
        """Not yet saved."""
        field = {
            participant.entry_id: participant
            for participant in self.stage.participants.all()
        }
        slots = [
            open_slot(str(n), field[home.id], field[visitor.id])
            for n, (home, visitor) in enumerate(pairs)
        ]
        matches = matches_for(self.stage, slots, published=True)
        for match, pair in zip(matches, pairs, strict=True):
            (match.home, match.visitor), match.status = pair, Status.READY
        return matches
