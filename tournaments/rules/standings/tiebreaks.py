"""The catalogue of tiebreaker steps: what each measures, and how it is put in words."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, partial
from typing import Literal

from tournaments.rules.standings.records import LOSS, WIN, Outing, Records, percentage

Value = Fraction | int
FEWEST_COMMON_GAMES = 4


@dataclass(frozen=True, slots=True)
class Step:
    label: str
    # A total grows with the games played. A net is a total that may be negative.
    unit: Literal["percentage", "total", "net", "other"]
    lowest_wins: bool = False


STEPS = {
    "head_to_head": Step("Games among the tied teams", "percentage"),
    "point_difference": Step("Point difference", "net"),
    "capped_point_difference": Step("Capped point difference", "net"),
    "points_against": Step("Fewest points against", "total", lowest_wins=True),
    "points_for": Step("Most points scored", "total"),
    "total_yards": Step("Total yards", "total"),
    "net_touchdowns": Step("Net touchdowns", "net"),
    "wins": Step("Most wins", "total"),
    "strength_of_schedule": Step("Strength of schedule", "percentage"),
    "strength_of_victory": Step("Strength of victory", "percentage"),
    "division_record": Step("Division record", "percentage"),
    "conference_record": Step("Conference record", "percentage"),
    "common_games": Step("Record against common opponents", "percentage"),
}
# What an organizer may put in a list, as (key, label). The steps added below are the
# NFL preset's, and the lot that ends every list.
CHOICES = [(key, step.label) for key, step in STEPS.items()]
STEPS |= {
    "sweep": Step("Beat or lost to all the other tied teams", "other"),
    "four_common_games": Step(
        "Record in at least four games against common opponents", "percentage"
    ),
    "conference_points_rank": Step(
        "Conference rank in points scored plus allowed", "other", lowest_wins=True
    ),
    "league_points_rank": Step(
        "League rank in points scored plus allowed", "other", lowest_wins=True
    ),
    "common_point_difference": Step("Point difference against common opponents", "net"),
    "conference_point_difference": Step("Point difference in conference games", "net"),
    "lot": Step("Drawn by lot", "other", lowest_wins=True),
}
LABELS = {key: step.label for key, step in STEPS.items()}


class Measures:
    """Measures tied teams on any step."""

    def __init__(self, records: Records) -> None:
        self.records = records
        self._own = cache(self._own_measure)
        self._points_ranks = cache(self._rank_sums)

    def values(self, key: str, tied: Sequence[str]) -> list[Value] | None:
        """A value for each team, or None to skip the step because one team has none."""
        measure = self._measure(key, tied)
        values = []
        for entry in tied:
            if (value := measure(entry)) is None:
                return None
            values.append(value)
        return values

    def _measure(self, key: str, tied: Sequence[str]) -> Callable[[str], Value | None]:
        records = self.records
        if key in ("head_to_head", "sweep"):
            among = set(tied)
            if key == "sweep":
                return lambda entry: _sweep(
                    _against(records.outings[entry], among), len(tied) - 1
                )
            return lambda entry: _record(_against(records.outings[entry], among))
        if key in ("common_games", "four_common_games", "common_point_difference"):
            common = set.intersection(*(records.opponents[entry] for entry in tied))
            if key == "common_point_difference":
                return lambda entry: (
                    _net(_against(records.scoring(entry), common)) if common else None
                )
            fewest = FEWEST_COMMON_GAMES if key == "four_common_games" else 1
            return lambda entry: _record(
                _against(records.outings[entry], common), fewest
            )
        return partial(self._own, key)

    def _own_measure(self, key: str, entry: str) -> Value | None:
        """The steps on which a team's value does not depend on who it is tied with."""
        records = self.records
        team = records.teams[entry]
        cap = records.settings.cap
        games = records.outings[entry]
        scoring = records.scoring(entry)
        met = [
            records.teams[other]
            for other in records.opponents[entry]
            if other in records.teams
        ]
        division = {other.entry for other in met if other.group == team.group}
        conference = {
            other.entry for other in met if other.conference == team.conference
        }
        measures: dict[str, Callable[[], Value | None]] = {
            "point_difference": lambda: _net(scoring),
            "capped_point_difference": lambda: sum(
                max(-cap, min(cap, o.scored - o.allowed)) for o in scoring
            ),
            "points_against": lambda: sum(o.allowed for o in scoring),
            "points_for": lambda: sum(o.scored for o in scoring),
            "total_yards": lambda: _total([o.yards for o in games]),
            "net_touchdowns": lambda: _total([o.net_touchdowns for o in games]),
            "wins": lambda: sum(o.outcome == WIN for o in games),
            "strength_of_schedule": lambda: self._strength(games),
            "strength_of_victory": lambda: self._strength(
                o for o in games if o.outcome == WIN
            ),
            "division_record": lambda: _record(_against(games, division)),
            "conference_record": lambda: _record(_against(games, conference)),
            "conference_points_rank": lambda: self._points_ranks(
                False, team.conference
            )[entry],
            "league_points_rank": lambda: self._points_ranks(True, None)[entry],
            "conference_point_difference": lambda: _net(_against(scoring, conference)),
        }
        return measures[key]()

    def _strength(self, games: Iterable[Outing]) -> Fraction:
        return percentage(
            [theirs for game in games for theirs in self.records.outings[game.opponent]]
        )

    def _rank_sums(self, whole_league: bool, conference: str | None) -> dict[str, int]:
        """Rank in points scored plus rank in points allowed. Ties share a rank."""
        teams = [
            e
            for e, team in self.records.teams.items()
            if whole_league or team.conference == conference
        ]
        sums = dict.fromkeys(teams, 0)
        for key in ("points_for", "points_against"):
            totals = [self._own(key, entry) or 0 for entry in teams]
            order = sorted(totals, reverse=not STEPS[key].lowest_wins)
            for entry, total in zip(teams, totals, strict=True):
                sums[entry] += order.index(total) + 1
        return sums


def _against(games: Iterable[Outing], opponents: set[str]) -> list[Outing]:
    return [game for game in games if game.opponent in opponents]


def _record(games: Sequence[Outing], fewest: int = 1) -> Fraction | None:
    return percentage(games) if len(games) >= fewest else None


def _net(games: Iterable[Outing]) -> int:
    return sum(game.scored - game.allowed for game in games)


def _total(figures: Sequence[int | None]) -> int | None:
    return None if None in figures else sum(filter(None, figures))


def _sweep(games: Sequence[Outing], others: int) -> int:
    if len({game.opponent for game in games}) < others:
        return 0
    won_all = all(game.outcome == WIN for game in games)
    lost_all = all(game.outcome == LOSS for game in games)
    return int(won_all) - int(lost_all)
