"""The play in a stage that stands after a change, which may have sent other teams to games already begun."""

from collections.abc import Collection, Mapping
from enum import StrEnum

from django.utils import timezone

from league.errors import Conflict
from league.rules.words import listed
from league.services.changes import Change
from league.services.notices.notices import notify
from tournaments.models import Match, Result, Stage
from tournaments.models.matches import UNSETTLED, Status
from tournaments.queries.scheduling.under_way import under_way
from tournaments.rules.brackets import corrections
from tournaments.rules.brackets.dependence import Graph
from tournaments.rules.brackets.resolver import Play


class LaterGames(StrEnum):
    """What becomes of games already begun by a team that a correction takes out of them."""

    KEEP = "keep"
    VOID = "void"


def plays_in(
    stage: Stage, matches: Mapping[str, Match], withdrawn: Collection[str]
) -> dict[str, Play]:
    """The games that have begun, those being kept on paper too."""
    now = timezone.now()
    # Only a game whose teams came from earlier results can be sent others.
    fed = stage.from_stage_id or not stage.has_table
    due = any(
        m.status == Status.READY and m.starts_at and m.starts_at <= now
        for m in matches.values()
    )
    on_paper = under_way(stage.tournament, now) if fed and due else set()
    plays = {}
    for id, match in matches.items():
        if match.result and not match.result.automatic:
            plays[id] = _finished(match.result, match.kept)
        elif match.home_id and match.visitor_id and not match.result:
            # That a game is on paper is only presumed, and a withdrawal says otherwise.
            stayed = (
                match.home_id not in withdrawn and match.visitor_id not in withdrawn
            )
            if match.status in UNSETTLED or (stayed and (match.kept or id in on_paper)):
                plays[id] = Play(match.home_id, match.visitor_id, kept=match.kept)
    return plays


def _finished(result: Result, kept: bool = False) -> Play:
    return Play(result.home_id, result.visitor_id, True, result.winner_id, kept)


def keep_or_void(
    change: Change,
    graph: Graph,
    matches: Mapping[str, Match],
    plays: dict[str, Play],
    resolver: corrections.Resolver,
    choice: LaterGames | None,
) -> dict[str, Play]:
    """Returns the plays that stand, and marks the matches to suit. The caller saves them."""
    if choice is None:
        begun = listed(matches[id] for id in resolver(plays).displaced)
        raise Conflict(
            f"This changes who should have played in {begun}. Choose to keep or void that play.",
            "later_games",
        )
    if choice is LaterGames.KEEP:
        return _keep(change, graph, matches, plays, resolver)
    standing = corrections.voiding(graph, plays, resolver)
    for id in plays:
        if id not in standing:
            set_aside(change, matches[id], "an earlier result was corrected.")
    return standing


def _keep(
    change: Change,
    graph: Graph,
    matches: Mapping[str, Match],
    plays: dict[str, Play],
    resolver: corrections.Resolver,
) -> dict[str, Play]:
    forfeits = {
        id: match.result
        for id, match in matches.items()
        if match.result and match.result.automatic
    }
    walkovers = {id: _finished(result) for id, result in forfeits.items()}
    try:
        standing = corrections.keeping(graph, plays, walkovers, resolver)
    except corrections.CannotKeep as error:
        raise Conflict(
            f"{matches[error.kept]} cannot stand while {matches[error.unplayed].label.lower()}, which comes "
            "before it, is still to be played. Void the later games, or give the earlier one a result.",
            "later_games",
        ) from None
    for id, play in standing.items():
        match = matches[id]
        if id not in plays:
            fields = Result.fields_for(match, forfeits[id].outcome)
            reason = "Withdrawal. The forfeit stands because later games were kept."
            match.result = Result.objects.create(
                **fields, reason=reason, entered_by=change.person
            )
        if id not in plays or play.kept != match.kept:
            change.audit(match, f"Let {match} stand as it was played.")
    return standing


def set_aside(change: Change, match: Match, why: str) -> None:
    """Makes a begun match unplayed again. Its results and reports stay on record, and the caller saves it."""
    change.audit(match, f"Set aside the play in {match}: {why}")
    told = [*match.parties, *match.duties.values_list("person", flat=True)]
    notify(told, "result_set_aside", f"{match} no longer counts: {why}", match)
    match.status, match.result, match.kept = Status.READY, None, False
    match.played_out, match.interrupted_at = False, None
    match.attempt = max(match.attempt, match.abandoned_attempt) + 1
