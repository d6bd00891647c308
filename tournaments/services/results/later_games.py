"""Games that have begun, when a correction would send them other teams."""

from collections.abc import Mapping, Sequence
from enum import StrEnum

from django.utils import timezone

from league.errors import Conflict
from league.rules.phrases import Phrase, say
from league.rules.words import listed
from tournaments.models import Deadline, DeadlineKind, Match, Result, Stage
from tournaments.models.matches import UNSETTLED, Status
from tournaments.queries.scheduling.under_way import under_way
from tournaments.queries.snapshot import Snapshot
from tournaments.rules.brackets import corrections
from tournaments.rules.brackets.dependence import Graph
from tournaments.rules.brackets.resolver import Play
from tournaments.services.edits import Edit


class LaterGames(StrEnum):
    """The director's choice for such games."""

    KEEP = "keep"
    VOID = "void"


def plays_in(
    snapshot: Snapshot, stage: Stage, games: Sequence[Match]
) -> dict[str, Play]:
    """The games that have begun, including those being kept on paper."""
    on_paper = _on_paper(snapshot, stage, games)
    withdrawn = snapshot.withdrawn
    plays = {}
    for game in games:
        if game.result and not game.result.automatic:
            plays[game.id] = _finished(game.result, game.kept)
        elif game.home_id and game.visitor_id and not game.result:
            # Play on paper is only presumed, and a withdrawal says otherwise.
            both_stayed = withdrawn.isdisjoint((game.home_id, game.visitor_id))
            presumed = both_stayed and (game.kept or game.id in on_paper)
            if presumed or game.status in UNSETTLED:
                plays[game.id] = Play(game.home_id, game.visitor_id, kept=game.kept)
    return plays


def _on_paper(snapshot: Snapshot, stage: Stage, games: Sequence[Match]) -> set[str]:
    if stage.has_table and not stage.from_stage_id:
        # No result decides who plays here, so it does not matter what has begun.
        return set()
    now = timezone.now()
    for game in games:
        if game.status == Status.READY and game.starts_at and game.starts_at <= now:
            return under_way(snapshot.tournament, now, snapshot)
    return set()


def _finished(result: Result, kept: bool = False) -> Play:
    return Play(result.home_id, result.visitor_id, True, result.winner_id, kept)


def keep_or_void(
    edit: Edit,
    graph: Graph,
    matches: Mapping[str, Match],
    plays: dict[str, Play],
    resolver: corrections.Resolver,
    choice: LaterGames | None,
) -> dict[str, Play]:
    """Returns the plays that stand, and marks the games to suit."""
    if choice is None:
        begun = listed(matches[id] for id in resolver(plays).displaced)
        raise Conflict(
            f"This changes who should have played in {begun}. "
            "Choose to keep or void that play.",
            "later_games",
        )
    if choice is LaterGames.KEEP:
        return _keep(edit, graph, matches, plays, resolver)
    standing = corrections.voiding(graph, plays, resolver)
    for id in plays:
        if id not in standing:
            set_aside(edit, matches[id], say("result.earlier_one_corrected"))
    return standing


def _keep(
    edit: Edit,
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
        unplayed = matches[error.unplayed].label.lower()
        raise Conflict(
            f"{matches[error.kept]} cannot stand while {unplayed}, which comes before "
            "it, is still to be played. "
            "Void the later games, or give the earlier one a result.",
            "later_games",
        ) from None
    for id, play in standing.items():
        match = matches[id]
        if id not in plays:
            result = Result(
                **Result.fields_for(match, forfeits[id].outcome),
                reason="Withdrawal. The forfeit stands because later games were kept.",
                entered_by=edit.change.person,
            )
            match.result = edit.snapshot.add(result)
        if id not in plays or play.kept != match.kept:
            edit.audit(match, say("result.kept", game=match))
    return standing


def set_aside(edit: Edit, match: Match, why: Phrase | str) -> None:
    """Makes a game unplayed again. Its results and reports stay on record."""
    edit.audit(match, say("result.set_aside", game=match, why=why))
    tell_coaches_and_crew(edit, match, say("result.not_counted", game=match, why=why))
    take_result_away(edit, match, Status.READY)
    match.kept = False
    match.played_out = False
    match.interrupted_at = None
    match.attempt = max(match.attempt, match.abandoned_attempt) + 1


def take_result_away(edit: Edit, match: Match, status: str) -> None:
    """The time allowed for protesting the result goes with it."""
    match.result = None
    match.status = status
    window = Deadline.objects.filter(kind=DeadlineKind.PROTEST, subject_id=match.id)
    edit.on_save(window.delete)


def tell_coaches_and_crew(edit: Edit, match: Match, phrase: Phrase) -> None:
    crew = match.duties.values_list("person", flat=True)
    edit.notify([*match.parties, *crew], "result_set_aside", phrase, match)
