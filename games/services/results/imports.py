"""Results from a league's spreadsheet."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import date, datetime
from functools import partial
from typing import NamedTuple

from django.utils import timezone

from games.services.results.results import check_correctable
from league.errors import Conflict, Invalid
from league.models import Actor, AuditEntry
from league.queries.access import authorize, rights_in
from league.rules import words
from league.rules.access import Action, Rights
from league.services.changes import Change, begin_change
from league.services.imports import (
    Import,
    Imported,
    Lookalikes,
    RowOutcome,
    State,
    failure,
    run_import,
)
from league.services.notices.notices import Message, notify_all
from tournaments.models import Match, Result, Stage
from tournaments.rules.imports.games import ResultRow, read_results
from tournaments.rules.outcomes import BadOutcome, Kind, Outcome, played
from tournaments.services.draws.imported_games import (
    ImportedGames,
    Pair,
    check_importable,
    destination,
)
from tournaments.services.entries.naming import Teams
from tournaments.services.locks import lock_tournament
from tournaments.services.results.brackets import refill, status_after

REASON = "A sheet of results was imported."


class Game(NamedTuple):
    row: ResultRow
    pair: Pair
    outcome: Outcome

    def as_in(self, match: Match) -> "Game":
        """With home and away as the game has them, should the row have them the other way round."""
        if match.home == self.pair[0]:
            return self
        swapped = replace(
            played(self.row.visitor_score, self.row.home_score), kind=self.row.kind
        )
        return Game(self.row, self.pair[::-1], swapped)

    def repeats(self, match: Match) -> bool:
        return bool(
            match.result and match.result.outcome.agrees_with(self.as_in(match).outcome)
        )

    def line(self, state: State, aside: str = "") -> RowOutcome:
        day, text = self.row.date, self.outcome.describe(*self.pair)
        if day:
            # A day ahead may be today in another time zone.
            ahead = (day - timezone.localdate()).days > 1
            text += f", {words.day(day)}{', which is in the future' * ahead}"
        return RowOutcome(self.row.line, state, text + aside)


def import_results(actor: Actor, stage: Stage, wanted: Import) -> Imported:
    authorize(actor, Action.CORRECT_RESULT, stage.tournament)
    read = partial(read_results, into=destination(stage))
    return run_import(
        wanted, read, lambda rows: list(_apply(actor, stage, rows, wanted.lookalikes))
    )


def _apply(
    actor: Actor, stage: Stage, rows: Sequence[ResultRow], lookalikes: str
) -> Iterator[RowOutcome]:
    lock_tournament(stage.tournament, stage)
    check_importable(stage)
    teams, rights, known = (
        Teams.of(stage),
        rights_in(actor, stage.tournament),
        ImportedGames(stage),
    )
    games, new, filled, redated = {}, [], [], []
    for row in rows:
        try:
            games[row] = _identify(row, teams, stage, rights)
        except Invalid as error:
            yield failure(row.line, error.message, error.field or "")

    found, doubts = _find_matches(known, games, lookalikes)
    ruled = set(
        stage.matches.filter(result__rulings__isnull=False).values_list("id", flat=True)
    )
    for row, game in games.items():
        match = found.get(row)
        try:
            if row in doubts:
                yield replace(failure(row.line, doubts[row]), lookalike=True)
            elif match and game.repeats(match):
                if known.fixed or row.date in (None, match.local_day):
                    yield game.line(State.UNCHANGED)
                else:
                    redated.append((game, match))
                    yield game.line(
                        State.CHANGED, f" ({match.label} was {_dated(match)})"
                    )
            elif match:
                if match.id in ruled:
                    check_correctable(match, REASON)
                filled.append((game := game.as_in(match), match))
                old = match.result
                was = (
                    f"was {old.home_score}–{old.visitor_score}"
                    if old
                    else f"{match.label} had no result"
                )
                yield game.line(State.CHANGED, f" ({was})")
            elif why := known.why_not_new(game.pair):
                raise Conflict(why)
            else:
                new.append(game)
                yield game.line(State.NEW, known.aside(row, game.pair))
        except Conflict as error:
            yield failure(row.line, error.message)
    changes = [*filled, *zip(new, known.new([game.pair for game in new]), strict=True)]
    coaches = {team.coach_id for game, _ in changes + redated for team in game.pair}
    change = begin_change(actor, Action.CORRECT_RESULT, stage.tournament, coaches)
    for game, match in redated:
        assert game.row.date
        _correct_date(change, match, game.row.date)
    if changes:
        _save(change, stage, changes)


def _find_matches(
    known: ImportedGames, games: Mapping[ResultRow, Game], lookalikes: str
) -> tuple[dict[ResultRow, Match], dict[ResultRow, str]]:
    """The game that each row means, and a question for each row that may or may not mean one."""

    def repeats(row: ResultRow, match: Match) -> bool:
        return games[row].repeats(match)

    def changes_score(row: ResultRow, match: Match) -> bool:
        return bool(match.result) and not repeats(row, match)

    def is_rematch(row: ResultRow, match: Match) -> bool:
        return lookalikes == Lookalikes.ADD and changes_score(row, match)

    found = known.share_out(
        {row: game.pair for row, game in games.items()}, repeats, True, is_rematch
    )
    doubts = {}

    # A sheet that was imported before would still list the first game of the day beside its rematch.
    imported_before = any(repeats(row, match) for row, match in found.items())
    if not lookalikes and not imported_before:
        for row, match in found.items():
            if not (
                changes_score(row, match) and row.date and row.date == match.local_day
            ):
                continue
            if not known.fixed or any(
                other.to_play for other in known.unclaimed(games[row].pair)
            ):
                doubts[row] = (
                    f"{match.label} that day was {match.result}. Is this a correction, or a rematch?"
                )

    if lookalikes != Lookalikes.ADD:
        for row, game in games.items():
            alike = (
                []
                if row in found
                else [m for m in known.unclaimed(game.pair) if game.repeats(m)]
            )
            if not alike:
                continue
            match = found[row] = known.claim_nearest(row, alike)
            if not lookalikes:
                doubts[row] = (
                    f"{match.label}, {_dated(match)}, was also {match.result}. "
                    "Is this that game with its date corrected, or another?"
                )
    return found, doubts


def _dated(match: Match) -> str:
    return f"on {words.day(match.local_day)}" if match.local_day else "undated"


def _correct_date(change: Change, match: Match, day: date) -> None:
    change.audit(
        match,
        f"Changed the date of {match} to {words.day(day)}. It was {_dated(match)}.",
    )
    match.day = day
    if match.starts_at:
        zone = match.tournament.zone
        kickoff = datetime.combine(day, match.starts_at.astimezone(zone).time(), zone)
        match.put(match.board, kickoff, match.venue)
    match.save(update_fields=["day", "starts_at", "ends_at"])


def _identify(row: ResultRow, teams: Teams, stage: Stage, rights: Rights) -> Game:
    pair, score = teams.pair(row), f"“{row.home_score}–{row.visitor_score}”"
    try:
        outcome = replace(played(row.home_score, row.visitor_score), kind=row.kind)
    except BadOutcome as error:
        raise Invalid(f"{score} cannot be right. {error}", "Score") from None
    if row.kind is Kind.PLAYED and not outcome.winner and not stage.ties:
        raise Invalid(f"{score} is level, and {stage} allows no ties.", "Score")
    parties = [team.coach_id for team in pair]
    if rights.has_stake(parties) and (
        refusal := rights.refusal(Action.CORRECT_RESULT, parties)
    ):
        raise Invalid(refusal)
    return Game(row, pair, outcome)


def _save(change: Change, stage: Stage, games: Sequence[tuple[Game, Match]]) -> None:
    """Only a correction is told to its coaches. A season's history would flood them."""
    results, corrections = [], []
    for (row, pair, outcome), match in games:
        if old := match.result:
            said = (
                f"{outcome.describe(*pair)} (was {old.home_score}–{old.visitor_score})"
            )
            corrections.append(
                (match, f"{match.label} was changed to {said}. Reason: {REASON}")
            )
        results.append(
            Result(
                **Result.fields_for(match, outcome),
                reason=REASON,
                entered_by=change.person,
            )
        )
        match.result_id, match.status, match.day = (
            results[-1].id,
            status_after(outcome),
            row.date or match.day,
        )
    Match.objects.save_all([match for _, match in games], ["result", "status", "day"])
    Result.objects.bulk_create(results)
    AuditEntry.objects.bulk_create(
        change.audit_entry(match, text) for match, text in corrections
    )
    notify_all(
        Message(match.parties, "result", text, match) for match, text in corrections
    )
    change.audit(stage, f"Imported {words.count(len(games), 'result')} into {stage}.")
    refill(change, stage.tournament, changed=games[0][1])
