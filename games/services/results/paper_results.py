"""Results that were kept on paper, entered all together."""

from collections.abc import Mapping, Sequence

from django.db.models import Q
from django.utils import timezone

from games.models.reports import standing_reports
from games.queries.results.results import ON_SHEET
from games.rules.paper_results import BadLine, PaperResult, read_paper_result
from games.services.results.results import give_score
from league.errors import Conflict, Invalid, Refusal
from league.models import Actor
from league.rules.access import Action
from league.rules.words import day
from league.services.changes import reload
from tournaments.models import Match, Tournament
from tournaments.models.matches import Status
from tournaments.queries.results.playable import later_day
from tournaments.queries.snapshot import Snapshot
from tournaments.rules.outcomes import Kind, Outcome
from tournaments.services.edits import Edit, editing
from tournaments.services.results.results import outcome_for

MOST_LINES = 100


def enter_paper_results(
    actor: Actor,
    tournament: Tournament,
    text: str,
    preview: bool = False,
    seen: Sequence[str] | None = None,
) -> list[str]:
    """All or nothing. Returns each result in words, in the order typed.

    A refusal names every bad line. `seen` is what a preview returned, which must
    still be what happens.
    """
    trial = Snapshot(reload(tournament)) if preview else None
    with editing(actor, Action.ENTER_RESULT, tournament, trial=trial) as (edit, _):
        lines = {
            number: line.strip()
            for number, line in enumerate(text.splitlines(), 1)
            if line.strip()
        }
        if not 0 < len(lines) <= MOST_LINES:
            raise Invalid(f"Enter from 1 to {MOST_LINES} results at a time.", "text")
        read_back = _enter_lines(edit, lines)
        if seen is not None and read_back != seen:
            raise Conflict("The games have just changed. Check the results again.")
    return read_back


def _enter_lines(edit: Edit, lines: Mapping[int, str]) -> list[str]:
    slips, faults = _read(lines)
    wanted = Q(number__in=[slip.game for slip in slips.values()])
    games = edit.snapshot.games_including(wanted)
    published = {game.number: game for game in games if game.published}
    line_of: dict[Match, int] = {}
    for number, slip in slips.items():
        game = published.get(slip.game)
        if game is None:
            faults[number] = f"There is no game {slip.game}."
        elif game in line_of:
            faults[number] = f"Game {slip.game} is also on line {line_of[game]}."
        else:
            line_of[game] = number

    said = {}
    # In the order of play, since one result may decide the teams of another.
    for game in sorted(line_of, key=lambda game: game.position):
        number = line_of[game]
        try:
            said[number] = _enter(edit, game, slips[number])
        except Refusal as refusal:
            faults[number] = " ".join(refusal.message.splitlines())
    if faults:
        named = (
            f"Line {number}, “{lines[number][:40]}”: {faults[number]}"
            for number in sorted(faults)
        )
        raise Invalid("\n".join(named), "text")
    return [said[number] for number in lines]


def _read(lines: Mapping[int, str]) -> tuple[dict[int, PaperResult], dict[int, str]]:
    """By line number: the results that can be read, and what is wrong with the rest."""
    slips = {}
    faults = {}
    for number, line in lines.items():
        try:
            slips[number] = read_paper_result(line)
        except BadLine as fault:
            faults[number] = str(fault)
    return slips, faults


def _enter(edit: Edit, match: Match, slip: PaperResult) -> str:
    edit = edit.require(Action.ENTER_RESULT, match.parties)
    outcome = outcome_for(
        edit.tournament,
        slip.kind,
        slip.home_score,
        slip.visitor_score,
        forfeited_by=slip.forfeited_by,
    )
    if match.status in ON_SHEET:
        raise Conflict(
            f"{match} is being kept on a live score sheet. "
            "Overrule that on the game's page."
        )
    said = f"{match.label}: {outcome.describe(match.home, match.visitor)}"
    if match.result is None:
        if outcome.kind is Kind.PLAYED and match.stage.touchdown_points:
            raise Conflict(
                f"Touchdowns earn points in {match.label}. "
                "Enter its score on the game's page, which asks for them."
            )
        if meant_for := later_day(match, timezone.now()):
            said += f" (it is not due before {day(meant_for)})"
        said += _against_reports(edit, match, outcome)
        give_score(edit, match, outcome)
    elif not outcome.agrees_with(match.result.outcome):
        raise Conflict(
            f"{match.label} is already final: {match.result}. "
            "Correct it on the game's page."
        )
    return said


def _against_reports(edit: Edit, match: Match, outcome: Outcome) -> str:
    """Words for the preview, if a coach has reported another score."""
    if match.status not in (Status.REPORTED, Status.DISPUTED):
        return ""
    others = [
        report.outcome.describe(match.home, match.visitor)
        for report in standing_reports(match).values()
        if not report.outcome.agrees_with(outcome)
    ]
    if others and edit.change.own_case:
        raise Conflict(
            f"{match.label} is your own game, and it was reported as {others[0]}. "
            "Give your score on the game's page."
        )
    return "".join(f" (a coach reported {other})" for other in others)
