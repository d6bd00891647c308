"""Results of open play from a league's spreadsheet."""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial

from django.db import transaction

from games.services.results import check_correctable
from league.errors import Conflict, Forbidden, Invalid
from league.models import Actor
from league.rules.access import Action
from league.rules.words import count
from league.services.access import Authority, authorize, rights_in
from league.services.people import name_key
from tournaments.models import Match, Participant, Result, Stage
from tournaments.models.matches import Status
from tournaments.rules.outcomes import BadOutcome, Outcome, played
from tournaments.rules.result_sheet import ResultRow, read_results
from tournaments.services.brackets import refill
from tournaments.services.fixtures import matches_for
from tournaments.services.imports import Imported, read_sheet, refuse
from tournaments.services.locks import lock_tournament
from tournaments.services.pairings import check_open, open_slot
from tournaments.services.results import record_result

REASON = "A sheet of results was imported."

Game = tuple[ResultRow, Participant, Participant, Outcome]


def import_results(actor: Actor, stage: Stage, data: bytes | str, day_first: bool | None = None) -> Imported:
    """All or nothing. A game is known again by its day and teams, so the same sheet twice adds nothing."""
    authorize(actor, Action.CORRECT_RESULT, stage.tournament)
    sheet = read_sheet(partial(read_results, day_first=day_first), data)
    with transaction.atomic():
        lock_tournament(stage.tournament, stage)
        check_open(stage)
        games = _identify(actor, stage, sheet.rows)
        coaches = {side.entry.coach_id for _, *sides, _ in games for side in sides if side.entry}
        authority = authorize(actor, Action.CORRECT_RESULT, stage.tournament, coaches)
        imported = _save(authority, stage, games)
    imported.notes += sheet.notes
    return imported


def _identify(actor: Actor, stage: Stage, rows: Sequence[ResultRow]) -> list[Game]:
    field = list(stage.participants.exclude(entry=None).select_related("entry__coach"))
    by_coach = defaultdict(list)
    for team in field:
        if team.entry and team.entry.coach:
            by_coach[name_key(team.entry.coach.name)].append(team)
    named = by_coach | {name_key(str(team)): [team] for team in field}
    rights, games, problems = rights_in(actor, stage.tournament), [], []

    def find(name: str) -> Participant:
        found = named.get(name_key(name), [])
        if len(found) > 1:
            raise Invalid(f"“{name}” coaches {count(len(found), 'team')}. Give the team's name.")
        if not found:
            raise Invalid(f"“{name}” is not a team in {stage}. Correct the name, or add the team first.")
        return found[0]

    for row in rows:
        try:
            home, visitor, outcome = (
                find(row.home),
                find(row.visitor),
                played(row.home_score, row.visitor_score),
            )
            if home == visitor:
                raise Invalid(f"“{row.home}” and “{row.visitor}” are the same team.")
            if not outcome.winner and not stage.ties:
                raise Invalid(f"“{row.home_score}–{row.visitor_score}” is level, and {stage} allows no ties.")
            parties = [team.entry.coach_id for team in (home, visitor) if team.entry]
            if rights.has_stake(parties) and (refusal := rights.refusal(Action.CORRECT_RESULT, parties)):
                raise Forbidden(f"Row {row.line}: {refusal}")
            games.append((row, home, visitor, outcome))
        except (Invalid, BadOutcome) as error:
            problems.append(f"Row {row.line}: {error}")
    if problems:
        raise refuse(problems)
    return games


def _save(authority: Authority, stage: Stage, games: Sequence[Game]) -> Imported:
    known = defaultdict(list)
    for match in stage.tournament.matches.filter(stage=stage).select_related("result"):
        known[match.day, match.home_id, match.visitor_id].append(match)
    imported, differing, new = Imported(), [], []
    # Equal scores are matched first, or two games on one day could be taken for each other.
    for game in games:
        row, home, visitor, outcome = game
        earlier = known[row.date, home.entry_id, visitor.entry_id]
        if same := next((m for m in earlier if m.result and m.result.outcome.agrees_with(outcome)), None):
            earlier.remove(same)
            imported.unchanged += 1
        else:
            differing.append(game)
    for game in differing:
        row, home, visitor, outcome = game
        # With no day to go by, another score is another game.
        earlier = [m for m in known[row.date, home.entry_id, visitor.entry_id] if row.date or not m.result]
        if not earlier:
            new.append(game)
            continue
        known[row.date, home.entry_id, visitor.entry_id].remove(match := earlier[0])
        try:
            check_correctable(match, REASON)
        except Conflict as error:
            raise refuse([f"Row {row.line}: {error}"]) from None
        record_result(authority, match, outcome, REASON)
        imported.updated += 1
    _add(authority, stage, new)
    imported.created = len(new)
    return imported


def _add(authority: Authority, stage: Stage, games: Sequence[Game]) -> None:
    slots = [open_slot(str(n), home, visitor) for n, (_, home, visitor, _) in enumerate(games)]
    matches, results = matches_for(stage, slots, published=True), []
    for match, (row, home, visitor, outcome) in zip(matches, games, strict=True):
        match.home_id, match.visitor_id, match.day = home.entry_id, visitor.entry_id, row.date
        results.append(
            Result(**Result.fields_for(match, outcome), reason=REASON, entered_by=authority.person)
        )
        match.result_id, match.status = results[-1].id, Status.FINAL
    if matches:
        Match.objects.bulk_create(matches)
        Result.objects.bulk_create(results)
        authority.audit(stage, f"Imported {count(len(matches), 'result')} into {stage}.")
        refill(authority, stage.tournament, changed=matches[0])
