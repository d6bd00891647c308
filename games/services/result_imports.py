"""Results of open play from a league's spreadsheet."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from django.utils import timezone

from games.services.results import check_correctable
from league.errors import Conflict, Invalid
from league.models import Actor, AuditEntry
from league.rules.access import Action, Rights
from league.rules.words import count
from league.services.access import Authority, authorize, rights_in
from league.services.imports import Import, Imported, Line, State, failure, run_import
from league.services.notices import Message, notify_all
from tournaments.models import Match, Result, Stage
from tournaments.rules.game_sheet import ResultRow, read_results
from tournaments.rules.outcomes import BadOutcome, Kind, Outcome, played
from tournaments.services.brackets import refill, status_after
from tournaments.services.fixture_imports import OpenGames, Pair
from tournaments.services.locks import lock_tournament
from tournaments.services.naming import Teams
from tournaments.services.pairings import check_open

REASON = "A sheet of results was imported."


class Game(NamedTuple):
    row: ResultRow
    pair: Pair
    outcome: Outcome

    def line(self, state: State, aside: str = "") -> Line:
        day, text = self.row.date, self.outcome.describe(*self.pair)
        if day:
            # A day ahead may be today in another time zone.
            ahead = (day - timezone.localdate()).days > 1
            text += f", {day:%b} {day.day}, {day.year}{', which is in the future' * ahead}"
        return Line(self.row.line, state, text + aside)


def import_results(actor: Actor, stage: Stage, wanted: Import) -> Imported:
    authorize(actor, Action.CORRECT_RESULT, stage.tournament)
    return run_import(wanted, read_results, lambda rows: list(_apply(actor, stage, rows)))


def _apply(actor: Actor, stage: Stage, rows: Sequence[ResultRow]) -> Iterator[Line]:
    lock_tournament(stage.tournament, stage)
    check_open(stage)
    teams, rights, known = Teams.of(stage), rights_in(actor, stage.tournament), OpenGames(stage)
    differing, new, filled = [], [], []
    # Equal scores are matched first, or two games on one day could be taken for each other.
    for row in rows:
        try:
            game = _identify(row, teams, stage, rights)
        except Invalid as error:
            yield failure(row.line, error.message, error.field or "")
            continue
        earlier = known.on(row.date, game.pair)
        if same := next(
            (m for m in earlier if m.result and m.result.outcome.agrees_with(game.outcome)), None
        ):
            known.claim(same, row.date, game.pair)
            yield game.line(State.UNCHANGED)
        else:
            differing.append(game)
    ruled = set(stage.matches.filter(result__rulings__isnull=False).values_list("id", flat=True))
    for game in differing:
        day = game.row.date
        # With no day to go by, another score is another game.
        earlier = known.on(day, game.pair) if day else []
        match = known.claim(earlier[0], day, game.pair) if earlier else known.claim_undated(game.pair)
        if match is None:
            new.append(game)
            yield game.line(State.NEW)
            continue
        try:
            if match.id in ruled:
                check_correctable(match, REASON)
        except Conflict as error:
            yield failure(game.row.line, error.message)
        else:
            filled.append((game, match))
            old = match.result
            was = f" (was {old.home_score}–{old.visitor_score})" if old else f" ({match.label} had no result)"
            yield game.line(State.CHANGED, was)
    coaches = {team.coach_id for game in differing for team in game.pair}
    authority = authorize(actor, Action.CORRECT_RESULT, stage.tournament, coaches)
    if games := [*filled, *zip(new, known.new([game.pair for game in new]), strict=True)]:
        _save(authority, stage, games)


def _identify(row: ResultRow, teams: Teams, stage: Stage, rights: Rights) -> Game:
    pair, score = teams.pair(row), f"“{row.home_score}–{row.visitor_score}”"
    try:
        outcome = replace(played(row.home_score, row.visitor_score), kind=row.kind)
    except BadOutcome as error:
        raise Invalid(f"{score} cannot be right. {error}", "Score") from None
    if row.kind is Kind.PLAYED and not outcome.winner and not stage.ties:
        raise Invalid(f"{score} is level, and {stage} allows no ties.", "Score")
    parties = [team.coach_id for team in pair]
    if rights.has_stake(parties) and (refusal := rights.refusal(Action.CORRECT_RESULT, parties)):
        raise Invalid(refusal)
    return Game(row, pair, outcome)


def _save(authority: Authority, stage: Stage, games: Sequence[tuple[Game, Match]]) -> None:
    """Only a correction is told to its coaches. A season's history would flood them."""
    results, corrections = [], []
    for (row, pair, outcome), match in games:
        if old := match.result:
            said = f"{outcome.describe(*pair)} (was {old.home_score}–{old.visitor_score})"
            corrections.append((match, f"{match.label} was changed to {said}. Reason: {REASON}"))
        results.append(
            Result(**Result.fields_for(match, outcome), reason=REASON, entered_by=authority.person)
        )
        match.result_id, match.status, match.day = results[-1].id, status_after(outcome), row.date
    Match.objects.save_all([match for _, match in games], ["result", "status", "day"])
    Result.objects.bulk_create(results)
    AuditEntry.objects.bulk_create(authority.entry(match, text) for match, text in corrections)
    notify_all(Message(match.parties, "result", text, match) for match, text in corrections)
    authority.audit(stage, f"Imported {count(len(games), 'result')} into {stage}.")
    refill(authority, stage.tournament, changed=games[0][1])
