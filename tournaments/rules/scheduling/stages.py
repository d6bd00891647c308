"""From the stages' graphs to the games to be scheduled."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass

from league.rules.words import ordinal
from tournaments.rules.brackets.dependence import Graph, feeders
from tournaments.rules.brackets.resolver import Filled, Vacancy, resolve
from tournaments.rules.brackets.slots import Place, Slot
from tournaments.rules.scheduling.problem import Game, Schedule


@dataclass(frozen=True)
class Stage:
    # What a later stage's `Place.stage` calls it.
    key: str
    slots: Sequence[Slot]
    minutes: int
    # The resolver's `matches`, once there are results or withdrawals.
    filled: Mapping[str, Filled] | None = None
    # A Swiss stage's rounds in all. `slots` holds those paired, at least the first.
    swiss_rounds: int = 0
    groups_stand_alone: bool = True
    # For a knockout paired as it goes: how many games are played at once in each
    # round still to be paired. A series counts as a round for each of its games.
    later_rounds: Sequence[int] = ()

    def matches(self) -> Mapping[str, Filled]:
        return self.filled or resolve(self.slots, {}).matches


@dataclass(frozen=True)
class _Origin:
    """For one side of a game: the games it waits for, and the people it could be."""

    games: frozenset[str] = frozenset()
    people: frozenset[str] = frozenset()


def game_key(stage: str, slot: str) -> str:
    return f"{stage}/{slot}"


def games_of(
    stages: Sequence[Stage],
    coaches: Mapping[str, Collection[str]] | None = None,
    fixed: Schedule | None = None,
) -> tuple[Game, ...]:
    """Every game that has been or may yet be played, keyed by `game_key`.

    List a stage after those that feed it. `coaches` gives each entry's people, and an
    entry with none stands for itself. `fixed` books the games that are pinned, under
    way or finished. A round not yet paired gets games with the slot keys
    `S<round>.<n>`, to hold its boards.
    """
    walk = _Walk(coaches or {}, fixed or {})
    for stage in stages:
        walk.add(stage)
    return tuple(walk.games)


def _joined(origins: Iterable[_Origin]) -> _Origin:
    every = list(origins)
    return _Origin(
        frozenset().union(*(origin.games for origin in every)),
        frozenset().union(*(origin.people for origin in every)),
    )


class _Walk:
    def __init__(self, coaches: Mapping[str, Collection[str]], fixed: Schedule) -> None:
        self.coaches = coaches
        self.fixed = fixed
        self.games: list[Game] = []
        self.graphs: dict[str, Graph] = {}
        # By stage and slot.
        self.done: dict[tuple[str, str], _Origin] = {}

    def add(self, stage: Stage) -> None:
        self.graphs[stage.key] = Graph(stage.key, stage.slots, stage.groups_stand_alone)
        matches = stage.matches()
        for slot in stage.slots:
            self.done[stage.key, slot.key] = self.match(stage, slot, matches[slot.key])
        if stage.swiss_rounds or stage.later_rounds:
            self.add_unpaired_rounds(stage)

    def add_unpaired_rounds(self, stage: Stage) -> None:
        paired = max(slot.round for slot in stage.slots)
        last = [slot for slot in stage.slots if slot.round == paired]
        before = _joined(self.done[stage.key, slot.key] for slot in last)
        size = sum(bool(slot.visitor) for slot in last)
        sizes = stage.later_rounds or [size] * (stage.swiss_rounds - paired)
        for number, size in enumerate(sizes, paired + 1):
            keys = [game_key(stage.key, f"S{number}.{n + 1}") for n in range(size)]
            self.games += [
                Game(
                    key,
                    stage.minutes,
                    frozenset(),
                    before.games,
                    number,
                    before.people,
                    "waiting",
                )
                for key in keys
            ]
            before = _Origin(frozenset(keys), before.people)
            # A playoff waits for the whole table, and so for this round.
            stand_in = Slot(f"S{number}", number, None, None)
            self.graphs[stage.key] = Graph(
                stage.key, [*self.graphs[stage.key].slots, stand_in]
            )
            self.done[stage.key, stand_in.key] = before

    def match(self, stage: Stage, slot: Slot, filled: Filled) -> _Origin:
        key = game_key(stage.key, slot.key)
        fed_by: frozenset[str] = frozenset()
        known: frozenset[str] = frozenset()
        contenders: frozenset[str] = frozenset()
        stand_ins = set()
        for source, team in ((slot.home, filled.home), (slot.visitor, filled.visitor)):
            if team is Vacancy.NOBODY:
                continue
            origin = _joined(
                self.done[key] for key in feeders(self.graphs, stage.key, source)
            )
            fed_by |= origin.games
            if isinstance(team, str):
                known |= frozenset(self.coaches.get(team) or [team])
            else:
                contenders |= origin.people
                # Whoever takes a place may play several games, but not two at once.
                if isinstance(source, Place):
                    place = f"{ordinal(source.place)} in {source.group or 'the table'}"
                    stand_ins.add(f"{place} ({source.stage})")
        if filled.state == "skipped" or filled.state == "forfeited":
            return _Origin(fed_by, known | contenders)
        players = known | stand_ins
        booking = self.fixed.get(key)
        self.games.append(
            Game(
                key,
                stage.minutes,
                players,
                fed_by,
                slot.round,
                contenders,
                filled.state,
                booking,
            )
        )
        return _Origin(frozenset([key]), known | contenders)
