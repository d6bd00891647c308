"""Fills a stage's graph from its results. Nothing else advances a team."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum
from typing import Literal

from tournaments.rules.brackets.series import pairing_of, series_in
from tournaments.rules.brackets.slots import (
    Bracket,
    Entrant,
    Field,
    LoserOf,
    Slot,
    Source,
    Survivor,
    WinnerOf,
)
from tournaments.rules.formats.knockout import drawn_seeds


class Vacancy(Enum):
    UNKNOWN = "unknown"  # Its team is still to be decided.
    NOBODY = "nobody"  # No team will ever come.


Occupant = str | Vacancy
UNFINISHED = ("waiting", "ready", "begun")


@dataclass(frozen=True, slots=True)
class Play:
    """A match that two teams have begun or finished."""

    home: str
    visitor: str
    finished: bool = False
    winner: str | None = None
    # The match holds its teams although a correction would now send it others.
    kept: bool = False


@dataclass(frozen=True, slots=True)
class Filled:
    home: Occupant
    visitor: Occupant
    # "forfeited" is the forfeit that follows from a withdrawal.
    state: Literal["waiting", "ready", "begun", "finished", "forfeited", "skipped"]
    # Of the whole series, if this is the last game of one.
    winner: Occupant = Vacancy.UNKNOWN
    loser: Occupant = Vacancy.UNKNOWN


@dataclass(frozen=True)
class Resolution:
    matches: dict[str, Filled] = field(default_factory=dict)
    # Games begun by teams that no longer belong in them, filled as if never played.
    displaced: list[str] = field(default_factory=list)


def resolve(
    slots: Sequence[Slot],
    plays: Mapping[str, Play],
    withdrawn: Collection[str] = (),
    places: Mapping[Source, Occupant] | None = None,
    *,
    seeds: Field = (),
) -> Resolution:
    """Who is in each slot. `places` holds the settled places of earlier stages.

    Reseeding reads the seeds off the first round, so pass `seeds` if that was edited.
    """
    used = {source for slot in slots for source in (slot.home, slot.visitor)}
    given = {place: team for place, team in (places or {}).items() if place in used}
    held = {
        source: team
        for slot in slots
        if slot.game == 1 and (play := plays.get(slot.key)) and play.kept
        for source, team in ((slot.home, play.home), (slot.visitor, play.visitor))
    }
    resolution = _Walk(slots, given, held, seeds).run(plays, withdrawn)
    if held:
        held = _traced_back(held, slots, resolution)
        resolution = _Walk(slots, given, held, seeds).run(plays, withdrawn)
    return resolution


class _Walk:
    """One pass down the graph. `held` pins kept games' sources to their teams."""

    def __init__(
        self,
        slots: Sequence[Slot],
        places: Mapping[Source, Occupant],
        held: Mapping[Source, str],
        seeds: Field,
    ) -> None:
        self.slots = slots
        self.held = dict(held)
        self.seeds = seeds
        self.known: dict[Source, Occupant] = {
            None: Vacancy.NOBODY,
            **_respecting_holds(held, places),
        }
        self.reseeded = {
            (source.round, team)
            for source, team in held.items()
            if isinstance(source, Survivor)
        }
        self.have_won: set[Occupant] = set()
        self.won_by_home: set[Source] = set()

    def run(self, plays: Mapping[str, Play], withdrawn: Collection[str]) -> Resolution:
        resolution = Resolution()
        for games in series_in(self.slots):
            first = self.opener(games[0], plays.get(games[0].key), withdrawn)
            series = _play_on(first, games, plays, withdrawn)
            for slot, filled in zip(games, series, strict=True):
                if slot.key in plays and filled.state not in ("begun", "finished"):
                    resolution.displaced.append(slot.key)
                resolution.matches[slot.key] = filled
            last = series[-1]
            self.send_on(
                games[-1], replace(first, winner=last.winner, loser=last.loser)
            )
        return resolution

    def opener(
        self, slot: Slot, play: Play | None, withdrawn: Collection[str]
    ) -> Filled:
        """A pairing's first game, which is usually its only one."""
        home = self.arrival(slot, slot.home)
        visitor = self.arrival(slot, slot.visitor)
        kept = play and play.kept
        if slot.reset and not kept and slot.home in self.won_by_home:
            return Filled(Vacancy.NOBODY, Vacancy.NOBODY, "skipped", home, visitor)
        return _fill(home, visitor, play, withdrawn)

    def occupant(self, source: Source) -> Occupant:
        if isinstance(source, Entrant):
            return source.entry
        if isinstance(source, Survivor) and source not in self.known:
            self.reseed(source.round, source.group)
        return self.held.get(source) or self.known.get(source, Vacancy.UNKNOWN)

    def arrival(self, slot: Slot, source: Source) -> Occupant:
        team = self.occupant(source)
        # A consolation bracket is for those who lost their first game.
        drops_in = slot.bracket == Bracket.CONSOLATION and isinstance(source, LoserOf)
        if drops_in and team in self.have_won and source not in self.held:
            return Vacancy.NOBODY
        return team

    def send_on(self, slot: Slot, filled: Filled) -> None:
        winner = WinnerOf(slot.key)
        main = slot.bracket == Bracket.MAIN
        if filled.winner is not Vacancy.UNKNOWN and filled.winner == filled.home:
            self.won_by_home.add(winner)
        for team in (filled.home, filled.visitor):
            # A team kept in the next round takes the berth that this match awards.
            if main and isinstance(team, str) and (slot.round, team) in self.reseeded:
                self.held[winner] = team
        self.known |= _respecting_holds(
            self.held, {winner: filled.winner, LoserOf(slot.key): filled.loser}
        )
        if (
            main
            and filled.state in ("finished", "forfeited")
            and isinstance(self.known[winner], str)
        ):
            self.have_won.add(self.known[winner])

    def reseed(self, number: int, group: str | None) -> None:
        winners = [
            self.known[WinnerOf(slot.key)]
            for slot in self.slots
            if (slot.bracket, slot.round) == (Bracket.MAIN, number)
            and group in (None, slot.group)
            and slot.ends_series
        ]
        if Vacancy.UNKNOWN in winners:
            winners = [Vacancy.UNKNOWN] * len(winners)
        order = {
            self.occupant(source): n
            for n, source in enumerate(self.seeds or drawn_seeds(self.slots))
        }
        # An empty berth ranks last, so the best seed has the bye.
        winners.sort(
            key=lambda team: (team is Vacancy.NOBODY, order.get(team, len(order)))
        )
        ranked: dict[Source, Occupant] = {
            Survivor(number, n, group): team for n, team in enumerate(winners, 1)
        }
        self.known |= _respecting_holds(self.held, ranked)


def _traced_back(
    held: Mapping[Source, str], slots: Sequence[Slot], resolution: Resolution
) -> dict[Source, str]:
    """Also pins the byes and walkovers that led a team to its kept game.

    Otherwise the team would be in two places.
    """
    traced = dict(held)
    for games in reversed(series_in(slots)):
        slot = pairing_of(games)
        filled = resolution.matches[games[0].key]
        team = traced.get(WinnerOf(slot.key))
        if (
            team
            and filled.state in ("skipped", "forfeited")
            and isinstance(filled.winner, str)
        ):
            traced.setdefault(
                slot.home if filled.winner == filled.home else slot.visitor, team
            )
    return traced


def _play_on(
    first: Filled,
    games: Sequence[Slot],
    plays: Mapping[str, Play],
    withdrawn: Collection[str],
) -> list[Filled]:
    """All the games of a series. Each gets its teams when the one before is over."""
    if len(games) == 1:
        return [first]
    unneeded = Filled(Vacancy.NOBODY, Vacancy.NOBODY, "skipped")
    if first.state == "skipped":
        bye = replace(unneeded, winner=first.winner, loser=first.loser)
        return [first] + [bye] * (len(games) - 1)
    series = [first]
    for slot in games[1:]:
        play = plays.get(slot.key)
        home, visitor = first.home, first.visitor
        if slot.game % 2 == 0:
            home, visitor = visitor, home
        if series[-1].state in UNFINISHED:
            series.append(Filled(Vacancy.UNKNOWN, Vacancy.UNKNOWN, "waiting"))
        elif abs(_lead(series)) > len(games) - len(series) and not (play and play.kept):
            series.append(unneeded)
        else:
            series.append(_fill(home, visitor, play, withdrawn))
    if series[-1].state not in UNFINISHED:
        # Void games can leave it level, and then nobody goes on.
        lead = _lead(series)
        leader = (first.home if lead > 0 else first.visitor) if lead else None
        winner, loser = _winner_and_loser(first.home, first.visitor, leader)
        series[-1] = replace(series[-1], winner=winner, loser=loser)
    return series


def _lead(series: Sequence[Filled]) -> int:
    """How many games ahead the first game's home team is."""
    winners = [filled.winner for filled in series]
    return winners.count(series[0].home) - winners.count(series[0].visitor)


def _fill(
    home: Occupant, visitor: Occupant, play: Play | None, withdrawn: Collection[str]
) -> Filled:
    if Vacancy.NOBODY in (home, visitor):
        return Filled(
            home,
            visitor,
            "skipped",
            visitor if home is Vacancy.NOBODY else home,
            Vacancy.NOBODY,
        )
    if Vacancy.UNKNOWN in (home, visitor):
        return Filled(home, visitor, "waiting")
    if play and (play.home, play.visitor) == (home, visitor):
        if not play.finished:
            return Filled(home, visitor, "begun")
        return Filled(
            home, visitor, "finished", *_winner_and_loser(home, visitor, play.winner)
        )
    if home in withdrawn or visitor in withdrawn:
        stayed = next((team for team in (home, visitor) if team not in withdrawn), None)
        return Filled(
            home, visitor, "forfeited", *_winner_and_loser(home, visitor, stayed)
        )
    return Filled(home, visitor, "ready")


def _winner_and_loser(
    home: Occupant, visitor: Occupant, winner: Occupant | None
) -> tuple[Occupant, Occupant]:
    if winner is None:
        return Vacancy.NOBODY, Vacancy.NOBODY
    return winner, visitor if winner == home else home


def _respecting_holds(
    held: Mapping[Source, str], given: Mapping[Source, Occupant]
) -> dict[Source, Occupant]:
    """Swaps teams among sibling sources, so a held team is not also sent elsewhere."""
    sent = dict(given)
    for source in [source for source in sent if source in held]:
        other = next(
            (other for other, team in sent.items() if team == held[source]), source
        )
        sent[other], sent[source] = sent[source], held[source]
    return sent
