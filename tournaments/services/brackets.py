"""Brings the stored matches into line with what the resolver makes of the results."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from enum import StrEnum
from zoneinfo import ZoneInfo

from league.errors import Conflict
from league.rules.words import listed
from league.services.access import Authority
from league.services.notices import Message, notify, notify_all
from tournaments.models import Entry, Match, Participant, Result, Stage, Tournament
from tournaments.models.matches import UNDER_WAY, Status
from tournaments.rules import outcomes
from tournaments.rules.outcomes import Kind, Outcome, Side
from tournaments.rules.placings import placings
from tournaments.rules.resolver import Filled, Occupant, Play, Resolution, Vacancy, resolve
from tournaments.rules.slots import Source
from tournaments.services.participants import follow_entries
from tournaments.services.placings import save_placings, table_placings
from tournaments.services.tables import advancing, is_complete, table_of

FILLED_FIELDS = ["home", "visitor", "status", "result", "attempt", "kept"]


class LaterGames(StrEnum):
    """What becomes of games already begun by a team that a correction takes out of them."""

    KEEP = "keep"
    VOID = "void"


def refill(
    authority: Authority,
    tournament: Tournament,
    later_games: LaterGames | None = None,
    changed: Match | None = None,
) -> None:
    """Runs after every change to results or teams. The caller holds the tournament's lock.

    If only one match has `changed`, whatever cannot depend on it is left unread.
    """
    if tournament.closed_at:
        raise Conflict(f"{tournament} is closed. Its director must reopen it before this can change.")
    withdrawn = set(tournament.entries.filter(status=Entry.Status.WITHDRAWN).values_list("id", flat=True))
    stage, placed = None, {}
    for stage in tournament.stages.filter(number__gte=changed.stage.number if changed else 0):
        matches = stage.matches.select_related("result")
        if stage.has_table and not stage.from_stage_id:
            if changed:
                matches = matches.filter(id=changed.id)
            elif stage.format == Stage.Format.OPEN and not stage.ended:
                follow_entries(stage)
        placed = _refill_stage(authority, stage, list(matches), withdrawn, later_games)
    if stage and stage.has_table:
        placed = table_placings(stage)
    save_placings(tournament, stage, placed if stage and stage.published else {})


def _refill_stage(
    authority: Authority,
    stage: Stage,
    games: Sequence[Match],
    withdrawn: Collection[str],
    later_games: LaterGames | None,
) -> dict[str, int]:
    """Returns a knockout's placings."""
    matches, slots = {match.id: match for match in games}, [match.slot for match in games]
    before = {id: _state(match) for id, match in matches.items()}
    field = list(stage.participants.all()) if stage.from_stage_id or stage.reseed else []
    earlier = stage.from_stage
    places = advancing(stage, field, table_of(earlier)) if earlier and is_complete(earlier) else {}

    def resolved() -> Resolution:
        plays = {id: play for id, match in matches.items() if (play := _play(match))}
        return resolve(slots, plays, withdrawn, places, seeds=[participant.origin for participant in field])

    resolution = resolved()
    if resolution.displaced and not later_games:
        begun = listed(matches[id] for id in resolution.displaced)
        raise Conflict(
            f"This changes who should have played in {begun}. Choose to keep or void that play.",
            "later_games",
        )
    # Keeping one game can put the games after it right again, so take them one at a time.
    while later_games is LaterGames.KEEP and resolution.displaced:
        kept = matches[resolution.displaced[0]]
        kept.kept = True
        authority.audit(kept, f"Let {kept} stand as it was played.")
        resolution = resolved()
    for id in resolution.displaced:
        set_aside(authority, matches[id], "an earlier result was corrected.")

    for id, filled in resolution.matches.items():
        fill(matches[id], filled)
    _give_walkovers(stage, matches, resolution)
    changed = [match for id, match in matches.items() if _state(match) != before[id]]
    Match.objects.bulk_update(changed, FILLED_FIELDS)
    if earlier:
        arrived = {
            side: getattr(resolution.matches[slot.key], name)
            for slot in slots
            for name in Side
            if (side := getattr(slot, name))
        }
        _seat_arrivals(field, places | arrived, withdrawn)
    _tell_coaches(stage.tournament, {m.id: before[m.id][:2] for m in changed if m.published})
    return {} if stage.has_table else placings(slots, resolution)


def fill(match: Match, filled: Filled) -> None:
    teams = _team(filled.home), _team(filled.visitor)
    still_postponed = match.status == Status.POSTPONED and teams == (match.home_id, match.visitor_id)
    match.home_id, match.visitor_id = teams
    if filled.state in ("waiting", "skipped") or (filled.state == "ready" and not still_postponed):
        match.status, match.result = filled.state, None


def _give_walkovers(stage: Stage, matches: Mapping[str, Match], resolution: Resolution) -> None:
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
                    **Result.fields_for(match, outcome), automatic=True, reason="Withdrawal"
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


def _seat_arrivals(
    field: Sequence[Participant], teams: Mapping[Source, Occupant], withdrawn: Collection[str]
) -> None:
    moved = []
    for participant in field:
        if (team := _team(teams.get(participant.origin, Vacancy.UNKNOWN))) != participant.entry_id:
            participant.entry_id, participant.withdrawn = team, team in withdrawn
            moved.append(participant)
    Participant.objects.bulk_update(moved, ["entry", "withdrawn"])


def set_aside(authority: Authority, match: Match, why: str) -> None:
    """Makes a begun match unplayed again. Its results and reports stay on record, and the caller saves it."""
    authority.audit(match, f"Set aside the play in {match}: {why}")
    told = [*match.parties, *match.duties.values_list("person", flat=True)]
    notify(told, "result_set_aside", f"{match} no longer counts: {why}", match)
    match.status, match.result, match.kept = Status.READY, None, False
    match.attempt = max(match.attempt, match.abandoned_attempt) + 1


def withdrawal_note(match: Match) -> str:
    """A withdrawal forfeits no game that has begun, since it may have been played out. People must end it."""
    gone = [entry for entry in match.entries if entry.status == Entry.Status.WITHDRAWN]
    if not gone or match.status not in UNDER_WAY:
        return ""
    return (
        f"{listed(gone)} withdrew after {match.label} began. If it was played out, confirm or certify the "
        "score. If not, record a concession or enter a forfeit."
    )


def next_game_message(match: Match, coaches: Iterable[str | None]) -> Message:
    def words(zone: ZoneInfo | None) -> str:
        place = match.where_and_when_in(zone)
        return f"{match.tournament}: you play in {match}{place and f': {place}'}."

    return Message(coaches, "next_game", words, match)


def _tell_coaches(tournament: Tournament, old_teams: dict[str, tuple[object, ...]]) -> None:
    messages, told = [], set[str | None]()
    for match in tournament.matches.filter(id__in=old_teams).with_teams():
        teams = (match.home_id, match.visitor_id)
        if match.result and match.result.automatic:
            text = f"{match.label}: {match.result}, after a withdrawal."
            messages.append(Message(match.parties, "result", text, match))
        elif match.status == Status.READY and teams != old_teams[match.id]:
            # A round robin that fills all at once tells each coach of their first game only.
            messages.append(next_game_message(match, set(match.parties) - told))
            told.update(match.parties)
    notify_all(messages)


def _state(match: Match) -> tuple[object, ...]:
    return match.home_id, match.visitor_id, match.status, match.result_id, match.attempt, match.kept


def _team(occupant: Occupant) -> str | None:
    return occupant if isinstance(occupant, str) else None


def _play(match: Match) -> Play | None:
    if match.result and not match.result.automatic:
        return Play(match.result.home_id, match.result.visitor_id, True, match.result.winner_id, match.kept)
    if match.status in UNDER_WAY and match.home_id and match.visitor_id:
        return Play(match.home_id, match.visitor_id, kept=match.kept)
    return None
