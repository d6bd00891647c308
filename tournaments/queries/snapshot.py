"""A tournament in memory, where a change can be worked out before any of it is saved.

Records are read when first asked for, and there is one copy of each. A copy in memory
may have been changed, so it always wins over its row in the database.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from operator import attrgetter
from typing import Any, TypeVar, cast

from django.db.models import Max, Q

from league.errors import NotFound
from league.models.records import Record
from tournaments.models import (
    Adjustment,
    Board,
    Entry,
    Match,
    Participant,
    Stage,
    Tournament,
)
from tournaments.models.matches import MatchQuerySet

R = TypeVar("R", bound=Record)
# A tournament has few of these, so asking for one reads them all.
READ_TOGETHER = (Stage, Entry, Board)


class Snapshot:
    def __init__(self, tournament: Tournament) -> None:
        self.added: list[Record] = []
        self.removed_games: set[str] = set()
        self._held: dict[type[Record], dict[str, Record]] = defaultdict(dict)
        self._as_read: list[tuple[Record, dict[str, Any]]] = []
        self._models_read: set[type[Record]] = set()
        # The ids of the stages whose games, or participants, are all in memory.
        self._games_read: set[str] = set()
        self._participants_read: set[str] = set()
        self.tournament = tournament
        self.hold(tournament)

    def hold(self, fresh: R) -> R:
        """Keeps a record that has just been read, unless a copy is here already."""
        held = self._held[type(fresh)]
        if fresh.id not in held:
            held[fresh.id] = fresh
            self._as_read.append((fresh, vars(fresh).copy()))
            self._link(fresh)
        return cast(R, held[fresh.id])

    def get(self, record: R) -> R:
        """The snapshot's copy of a record that was read somewhere else.

        One from another tournament comes back as it is, for the caller to refuse.
        """
        if getattr(record, "tournament_id", self.tournament.id) != self.tournament.id:
            return record
        return self._find(type(record), record.id)

    def add(self, new: R) -> R:
        self._held[type(new)][new.id] = new
        self.added.append(new)
        if isinstance(new, Stage):
            self._games_read.add(new.id)
            self._participants_read.add(new.id)
        return new

    def remove_games(self, games: Iterable[Match]) -> None:
        for game in games:
            del self._held[Match][game.id]
            self.removed_games.add(game.id)

    def changes(self) -> Iterator[tuple[Record, list[str]]]:
        """Each record that differs from when it was read, and the fields that do."""
        for record, old in self._as_read:
            new = vars(record)
            if new == old or record.id in self.removed_games:
                continue
            columns = (field.attname for field in record._meta.concrete_fields)
            changed = [name for name in columns if new[name] != old[name]]
            if changed:
                yield record, changed

    @property
    def stages(self) -> list[Stage]:
        self._read_all(Stage)
        return sorted(self._all_held(Stage), key=attrgetter("number"))

    def stage(self, id: str) -> Stage:
        return self._find(Stage, id)

    def source_of(self, stage: Stage) -> Stage:
        """The stage whose table sends teams to this one."""
        assert stage.from_stage_id
        return self.stage(stage.from_stage_id)

    def fed_by(self, stage: Stage) -> list[Stage]:
        return [later for later in self.stages if later.from_stage_id == stage.id]

    @property
    def entries(self) -> list[Entry]:
        self._read_all(Entry)
        return list(self._all_held(Entry))

    def entry(self, id: str | None) -> Entry | None:
        return self._find(Entry, id) if id else None

    @property
    def withdrawn(self) -> set[str]:
        return {e.id for e in self.entries if e.status == Entry.Status.WITHDRAWN}

    def participants(self, stage: Stage) -> list[Participant]:
        """In seed order."""
        if stage.id not in self._participants_read:
            self._participants_read.add(stage.id)
            for participant in stage.participants.all():
                self.hold(participant)
        own = [p for p in self._all_held(Participant) if p.stage_id == stage.id]
        return sorted(own, key=attrgetter("seed"))

    def adjustments(self, stage: Stage) -> list[Adjustment]:
        """Those that stand."""
        for adjustment in Adjustment.objects.filter(stage=stage.id):
            self.hold(adjustment)
        held = self._all_held(Adjustment)
        return [a for a in held if a.stage_id == stage.id and not a.lifted]

    def participations(self, entry: Entry) -> list[Participant]:
        """The team's place in each stage that it is in, earliest first."""
        return [
            participant
            for stage in self.stages
            for participant in self.participants(stage)
            if participant.entry_id == entry.id
        ]

    def games(self, stage: Stage) -> list[Match]:
        """In order of play."""
        if stage.id not in self._games_read:
            self._read_games(Q(stage=stage))
            self._games_read.add(stage.id)
        return self.games_in_memory(stage)

    def all_games(self) -> list[Match]:
        return [game for stage in self.stages for game in self.games(stage)]

    def games_including(self, condition: Q) -> list[Match]:
        """Every game that may meet the condition, and some that do not.

        It spares reading a long season whole. The caller picks from the list.
        """
        if any(stage.id not in self._games_read for stage in self.stages):
            self._read_games(condition)
        return sorted(self._all_held(Match), key=attrgetter("position"))

    def games_of(self, entry: Entry) -> list[Match]:
        games = self.games_including(Q(home=entry) | Q(visitor=entry))
        return [game for game in games if entry.id in (game.home_id, game.visitor_id)]

    def games_in_memory(self, stage: Stage) -> list[Match]:
        own = [game for game in self._all_held(Match) if game.stage_id == stage.id]
        return sorted(own, key=attrgetter("position"))

    def unread_games(self, stage: Stage) -> MatchQuerySet:
        """The rest of the stage's games. Nothing has changed them, so SQL can ask."""
        if stage.id in self._games_read:
            return Match.objects.none()
        known = {game.id for game in self.games_in_memory(stage)} | self.removed_games
        return Match.objects.filter(stage=stage).exclude(id__in=known).order_by()

    def game_values(
        self, stage: Stage, fields: Sequence[str], **wanted: object
    ) -> list[tuple[Any, ...]]:
        """As `filter(**wanted).values_list(*fields)` on the stage's games."""
        values_of = attrgetter(*(field.replace("__", ".") for field in fields))
        rows = list(self.unread_games(stage).filter(**wanted).values_list(*fields))
        for game in self.games_in_memory(stage):
            if all(getattr(game, name) == value for name, value in wanted.items()):
                rows.append(values_of(game))
        return rows

    def highest(self, field: str, stage: Stage) -> int:
        """The highest number, round or position among the stage's games, or 0."""
        stored = self.unread_games(stage).aggregate(top=Max(field))["top"]
        in_memory = [getattr(game, field) for game in self.games_in_memory(stage)]
        return int(max(value or 0 for value in (stored, *in_memory)))

    def _read_all(self, model: type[Record]) -> None:
        if model not in self._models_read:
            self._models_read.add(model)
            for record in model._base_manager.filter(Q(tournament=self.tournament)):
                self.hold(record)

    def _all_held(self, model: type[R]) -> Iterable[R]:
        return cast(Iterable[R], self._held[model].values())

    def _find(self, model: type[R], id: str) -> R:
        held = self._held[model]
        if id not in held and model in READ_TOGETHER:
            self._read_all(model)
        if id in held:
            return cast(R, held[id])
        for record in model._base_manager.filter(id=id):
            return self.hold(record)
        raise NotFound(f"That {model._meta.verbose_name} has just been removed.")

    def _read_games(self, condition: Q) -> None:
        games = self.tournament.matches.filter(condition).select_related("result")
        for game in games.order_by():
            if game.id not in self.removed_games:
                self.hold(game)

    def _link(self, record: Record) -> None:
        """Points a record at the snapshot's own copies, so that it reads no others."""
        if hasattr(record, "tournament_id"):
            record.tournament = self.tournament  # type: ignore[attr-defined]
        if isinstance(record, Match):
            record.stage = self.stage(record.stage_id)
            record.home = self.entry(record.home_id)
            record.visitor = self.entry(record.visitor_id)
            if record.board_id:
                record.board = self._find(Board, record.board_id)
