"""Brings the stored matches into line with what the resolver makes of the results."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from league.services.changes import Change
from tournaments.models import Entry, Match, Participant, Result, Stage, Tournament
from tournaments.models.matches import TO_PLAY, Status
from tournaments.queries.results.playable import check_not_closed
from tournaments.queries.results.tables import settled_places
from tournaments.rules import outcomes
from tournaments.rules.brackets.corrections import without_needless_keeps
from tournaments.rules.brackets.placings import placings
from tournaments.rules.brackets.resolver import (
    Filled,
    Occupant,
    Play,
    Resolution,
    Vacancy,
    resolve,
)
from tournaments.rules.brackets.slots import Bracket, Slot, Source
from tournaments.rules.brackets.sources import to_json
from tournaments.rules.formats.advancement import separate_wild_cards
from tournaments.rules.outcomes import Kind, Outcome, Side
from tournaments.services.draws.participants import follow_entries
from tournaments.services.results.game_notices import tell_of_new_teams
from tournaments.services.results.later_games import LaterGames, keep_or_void, plays_in
from tournaments.services.results.placings import save_placings, table_placings
from tournaments.services.results.revivals import give_up_lost_places

FILLED_FIELDS = [
    *("home", "visitor", "home_source", "visitor_source", "status", "result"),
    *("attempt", "kept", "played_out", "interrupted_at"),
]


def refill(
    change: Change,
    tournament: Tournament,
    later_games: LaterGames | None = None,
    changed: Match | None = None,
) -> None:
    """Runs after every change to results or teams. The caller holds the tournament's lock.

    If only one match has `changed`, whatever cannot depend on it is left unread.
    """
    check_not_closed(tournament)
    withdrawn = set(
        tournament.entries.filter(status=Entry.Status.WITHDRAWN).values_list(
            "id", flat=True
        )
    )
    stage, placed = None, {}
    for stage in tournament.stages.filter(
        number__gte=changed.stage.number if changed else 0
    ):
        matches = stage.matches.select_related("result")
        if stage.has_table and not stage.from_stage_id:
            if changed:
                matches = matches.filter(id=changed.id)
            elif stage.format == Stage.Format.OPEN and not stage.ended:
                follow_entries(stage)
        placed = _refill_stage(change, stage, list(matches), withdrawn, later_games)
        if later_games is LaterGames.VOID and withdrawn and stage.from_stage_id:
            # A leaver whose only games there have just been voided no longer holds a place.
            placed = _refill_stage(
                change, stage, list(matches.all()), withdrawn, LaterGames.KEEP
            )
    if stage and stage.has_table:
        placed = table_placings(stage)
    save_placings(tournament, stage, placed if stage and stage.published else {})


def _refill_stage(
    change: Change,
    stage: Stage,
    games: Sequence[Match],
    withdrawn: Collection[str],
    later_games: LaterGames | None,
) -> dict[str, int]:
    """Returns a knockout's placings."""
    matches, slots = (
        {match.id: match for match in games},
        [match.slot for match in games],
    )
    before = {id: State.of(match) for id, match in matches.items()}
    field = (
        list(stage.participants.all()) if stage.from_stage_id or stage.reseed else []
    )
    places = settled_places(stage, field) if stage.from_stage_id else {}

    def resolver(plays: Mapping[str, Play]) -> Resolution:
        return resolve(
            slots,
            plays,
            withdrawn,
            places,
            seeds=[participant.origin for participant in field],
        )

    plays = plays_in(stage, matches, withdrawn)
    resolution = resolver(plays)
    if resolution.displaced:
        plays = keep_or_void(
            change, stage.graph(slots), matches, plays, resolver, later_games
        )
        resolution = resolver(plays)
    if stage.from_stage_id:
        moved = _seat_arrivals(field, places | _arrivals(slots, resolution), withdrawn)
        if moved and stage.wild_cards and not stage.has_table:
            _separate_wild_cards(
                stage, [match for match in games if match.id not in plays], field
            )
            slots = [match.slot for match in games]
            resolution = resolver(plays)

    plays = without_needless_keeps(plays, resolver)
    for id, match in matches.items():
        fill(match, resolution.matches[id])
        match.kept = id in plays and plays[id].kept
    _give_walkovers(stage, matches, resolution)
    _save(stage, games, before)
    return {} if stage.has_table else placings(slots, resolution)


class State(NamedTuple):
    teams: tuple[str | None, str | None]
    sources: tuple[object, object]
    status: str
    result: str | None
    attempt: int
    kept: bool

    @classmethod
    def of(cls, match: Match) -> "State":
        teams, sources = (
            (match.home_id, match.visitor_id),
            (match.home_source, match.visitor_source),
        )
        return cls(
            teams, sources, match.status, match.result_id, match.attempt, match.kept
        )


def _save(stage: Stage, games: Sequence[Match], before: Mapping[str, State]) -> None:
    changed = [match for match in games if State.of(match) != before[match.id]]
    Match.objects.save_all(changed, FILLED_FIELDS)
    voided, revived, news = [], [], []
    for match in changed:
        old, new = before[match.id], State.of(match)
        if new.attempt != old.attempt or (old.status, new.status) == (
            Status.READY,
            Status.WAITING,
        ):
            voided.append(match)
        elif match.to_play and old.status not in TO_PLAY:
            revived.append(match)
        if (new.teams, new.status, new.result) != (old.teams, old.status, old.result):
            news.append(match.id)
    give_up_lost_places(voided)
    give_up_lost_places(revived, restarted=True)
    redrawn = [match.id for match in changed if None not in before[match.id].teams]
    tell_of_new_teams(stage.tournament, news, redrawn)


def fill(match: Match, filled: Filled) -> None:
    teams = _team(filled.home), _team(filled.visitor)
    still_postponed = match.status == Status.POSTPONED and teams == (
        match.home_id,
        match.visitor_id,
    )
    match.home_id, match.visitor_id = teams
    if filled.state in ("waiting", "skipped") or (
        filled.state == "ready" and not still_postponed
    ):
        match.status, match.result = filled.state, None
    if match.status != Status.READY and filled.state != "begun":
        match.interrupted_at = None


def _give_walkovers(
    stage: Stage, matches: Mapping[str, Match], resolution: Resolution
) -> None:
    """The results of games that a withdrawal leaves unplayed."""
    results = []
    for id, filled in resolution.matches.items():
        if filled.state == "forfeited":
            match, outcome = matches[id], _walkover(stage, filled)
            old = match.result
            # The score is not compared, so that a new edition leaves earlier forfeits as they were.
            was = old and (old.home_id, old.visitor_id, old.kind, old.outcome.winner)
            if was != (filled.home, filled.visitor, outcome.kind, outcome.winner):
                match.result = Result(
                    **Result.fields_for(match, outcome),
                    automatic=True,
                    reason="Withdrawal",
                )
                match.status = status_after(outcome)
                results.append(match.result)
    Result.objects.bulk_create(results)


def _walkover(stage: Stage, filled: Filled) -> Outcome:
    if stage.withdrawals == Stage.Withdrawals.VOID:
        return outcomes.VOID
    if not _team(filled.winner):
        return outcomes.DOUBLE_FORFEIT
    by = Side.HOME if filled.loser == filled.home else Side.VISITOR
    return outcomes.forfeit(by, stage.tournament.rules.number("points.forfeit"))


def status_after(outcome: Outcome) -> Status:
    return Status.VOID if outcome.kind is Kind.VOID else Status.FINAL


def _arrivals(slots: Sequence[Slot], resolution: Resolution) -> dict[Source, Occupant]:
    """The team that came from each source, which a kept game can make differ from the table's."""
    return {
        source: getattr(resolution.matches[slot.key], side)
        for slot in slots
        for side in Side
        if (source := getattr(slot, side))
    }


def _seat_arrivals(
    field: Sequence[Participant],
    teams: Mapping[Source, Occupant],
    withdrawn: Collection[str],
) -> bool:
    """Tells whether any place has another team than it had."""
    moved = []
    for participant in field:
        if (
            team := _team(teams.get(participant.origin, Vacancy.UNKNOWN))
        ) != participant.entry_id:
            participant.entry_id, participant.withdrawn = team, team in withdrawn
            moved.append(participant)
    Participant.objects.bulk_update(moved, ["entry", "withdrawn"])
    return bool(moved)


def _separate_wild_cards(
    stage: Stage, not_begun: Sequence[Match], field: Sequence[Participant]
) -> None:
    assert stage.from_stage
    pools = dict(
        stage.from_stage.participants.exclude(entry=None).values_list("entry", "group")
    )
    pool_of: dict[Source, str | None] = {
        p.origin: pools[p.entry_id] for p in field if p.entry_id in pools
    }
    first = [
        m
        for m in not_begun
        if (m.bracket, m.round) == (Bracket.MAIN, 1) and m.visitor_source
    ]
    for match, slot in zip(
        first, separate_wild_cards([m.slot for m in first], pool_of), strict=True
    ):
        match.home_source, match.visitor_source = (
            to_json(slot.home, {}),
            to_json(slot.visitor, {}),
        )


def _team(occupant: Occupant) -> str | None:
    return occupant if isinstance(occupant, str) else None
