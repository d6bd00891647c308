"""Results that were kept on paper, entered all together."""

from django.db import transaction
from django.utils import timezone

from games.queries.results.results import ON_SHEET
from games.rules.paper_results import BadLine, PaperResult, read_paper_result
from games.services.results.results import submit_result
from league.errors import Conflict, Invalid, Refusal
from league.models import Actor
from league.queries.access import authorize
from league.rules.access import Action
from league.rules.words import day
from tournaments.models import Match, Tournament
from tournaments.queries.results.playable import later_day
from tournaments.services.locks import lock_tournament
from tournaments.services.results.results import outcome_for

MOST_LINES = 100


@transaction.atomic
def enter_paper_results(
    actor: Actor, tournament: Tournament, text: str, preview: bool = False
) -> list[str]:
    """All or nothing. Returns each result in words, in the order typed. A refusal names every bad line."""
    lock_tournament(tournament)
    authorize(actor, Action.ENTER_RESULT, tournament)
    lines = {
        number: line.strip()
        for number, line in enumerate(text.splitlines(), 1)
        if line.strip()
    }
    if not 0 < len(lines) <= MOST_LINES:
        raise Invalid(f"Enter from 1 to {MOST_LINES} results at a time.", "text")
    games = {match.number: match for match in tournament.matches.filter(published=True)}
    slips: dict[int, PaperResult] = {}
    faults, said = {}, {}
    for number, line in lines.items():
        try:
            slip = read_paper_result(line)
            if slip.game not in games:
                raise BadLine(f"There is no game {slip.game}.")
            if twin := next(
                (n for n, other in slips.items() if other.game == slip.game), None
            ):
                raise BadLine(f"Game {slip.game} is also on line {twin}.")
            slips[number] = slip
        except BadLine as fault:
            faults[number] = str(fault)
    # In the order of play, since one sheet may decide the teams of another.
    for number in sorted(slips, key=lambda number: games[slips[number].game].position):
        try:
            said[number] = _enter(actor, games[slips[number].game], slips[number])
        except Refusal as refusal:
            faults[number] = " ".join(refusal.message.splitlines())
    if faults:
        named = (
            f"Line {number}, “{lines[number][:40]}”: {faults[number]}"
            for number in sorted(faults)
        )
        raise Invalid("\n".join(named), "text")
    transaction.set_rollback(preview)
    return [said[number] for number in lines]


def _enter(actor: Actor, match: Match, slip: PaperResult) -> str:
    match.refresh_from_db(from_queryset=Match.objects.with_teams())
    tournament = match.tournament
    authorize(actor, Action.ENTER_RESULT, tournament, match.parties)
    outcome = outcome_for(
        tournament,
        slip.kind,
        slip.home_score,
        slip.visitor_score,
        (),
        slip.forfeited_by,
    )
    if match.status in ON_SHEET:
        raise Conflict(
            f"{match} is being kept on a live score sheet. Overrule that on the game's page."
        )
    meant_for = None if match.result else later_day(match, timezone.now())
    if not match.result:
        submit_result(actor, match, outcome)
    elif not outcome.agrees_with(match.result.outcome):
        raise Conflict(
            f"{match.label} is already final: {match.result}. Correct it on the game's page."
        )
    early = f" (it is set for {day(meant_for)})" if meant_for else ""
    return f"{match.label}: {outcome.describe(match.home, match.visitor)}{early}"
