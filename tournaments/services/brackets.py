"""Brings the stored matches into line with what the resolver makes of the results."""

from collections.abc import Collection, Iterable
from enum import StrEnum

from league.errors import Conflict
from league.rules.words import listed
from league.services.access import Authority
from league.services.notices import Message, notify, notify_all
from tournaments.models import Entry, Match, Result, Stage, Tournament
from tournaments.models.matches import UNDER_WAY, Status
from tournaments.rules import outcomes
from tournaments.rules.outcomes import Side
from tournaments.rules.resolver import Filled, Occupant, Play, Resolution, resolve

FILLED_FIELDS = ["home", "visitor", "status", "result", "attempt", "kept"]


class LaterGames(StrEnum):
    """What becomes of games already begun by a team that a correction takes out of them."""

    KEEP = "keep"
    VOID = "void"


def refill(authority: Authority, tournament: Tournament, later_games: LaterGames | None = None) -> None:
    """Runs after every change to results or teams. The caller holds the tournament's lock."""
    withdrawn = set(tournament.entries.filter(status=Entry.Status.WITHDRAWN).values_list("id", flat=True))
    champion = None
    for stage in tournament.stages.all():
        resolution = _refill_stage(authority, stage, withdrawn, later_games)
        champion = _team(list(resolution.matches.values())[-1].winner) if stage.published else None
    if champion != tournament.champion_id:
        tournament.champion_id = champion
        tournament.save(update_fields=["champion"])
        if tournament.champion:
            coaches = tournament.entries.values_list("coach", flat=True)
            notify(coaches, "champion", f"{tournament.champion} won {tournament}.", tournament)


def _refill_stage(
    authority: Authority, stage: Stage, withdrawn: Collection[str], later_games: LaterGames | None
) -> Resolution:
    matches = {
        match.id: match for match in stage.tournament.matches.filter(stage=stage).select_related("result")
    }
    before = {id: _state(match) for id, match in matches.items()}
    slots = [match.slot for match in matches.values()]

    def resolved() -> Resolution:
        return resolve(
            slots, {id: play for id, match in matches.items() if (play := _play(match))}, withdrawn
        )

    resolution = resolved()
    if resolution.displaced and not later_games:
        games = listed(matches[id] for id in resolution.displaced)
        raise Conflict(
            f"This changes who should have played in {games}. Choose to keep or void that play.",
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

    forfeits = []
    for id, filled in resolution.matches.items():
        match = matches[id]
        fill(match, filled)
        if filled.state == "forfeited" and not _has_forfeit(match, filled):
            match.result = _forfeit(match, filled)
            forfeits.append(match.result)
    Result.objects.bulk_create(forfeits)
    changed = [match for id, match in matches.items() if _state(match) != before[id]]
    Match.objects.bulk_update(changed, FILLED_FIELDS)
    _tell_coaches(stage.tournament, {m.id: before[m.id][:2] for m in changed if m.published})
    return resolution


def fill(match: Match, filled: Filled) -> None:
    match.home_id, match.visitor_id = _team(filled.home), _team(filled.visitor)
    if filled.state in ("waiting", "ready", "skipped"):
        match.status, match.result = filled.state, None
    elif filled.state == "forfeited":
        match.status = Status.FINAL


def set_aside(authority: Authority, match: Match, why: str) -> None:
    """Makes a begun match unplayed again. Its results and reports stay on record, and the caller saves it."""
    authority.audit(match, f"Set aside the play in {match}: {why}")
    notify(match.parties, "result_set_aside", f"{match} no longer counts: {why}", match)
    match.status, match.result, match.kept = Status.READY, None, False
    match.attempt += 1


def next_game_message(match: Match, coaches: Iterable[str | None]) -> Message:
    place = f": {match.where_and_when}" if match.where_and_when else ""
    return Message(coaches, "next_game", f"{match.tournament}: you play in {match}{place}.", match)


def _tell_coaches(tournament: Tournament, old_teams: dict[str, tuple[object, ...]]) -> None:
    messages = []
    for match in tournament.matches.filter(id__in=old_teams).with_teams():
        teams = (match.home_id, match.visitor_id)
        if match.result and match.result.automatic:
            text = f"{match.label}: {match.result}, after a withdrawal."
            messages.append(Message(match.parties, "result", text, match))
        elif match.status == Status.READY and teams != old_teams[match.id]:
            messages.append(next_game_message(match, match.parties))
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


def _has_forfeit(match: Match, filled: Filled) -> bool:
    result, wanted = match.result, (filled.home, filled.visitor, _team(filled.winner))
    return result is not None and (result.home_id, result.visitor_id, result.winner_id) == wanted


def _forfeit(match: Match, filled: Filled) -> Result:
    outcome = outcomes.DOUBLE_FORFEIT
    if _team(filled.winner):
        by = Side.HOME if filled.loser == filled.home else Side.VISITOR
        outcome = outcomes.forfeit(by, match.tournament.rules.number("points.forfeit"))
    return Result(**Result.fields_for(match, outcome), automatic=True, reason="Withdrawal")
