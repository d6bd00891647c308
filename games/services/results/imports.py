"""Results from a league's spreadsheet."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from functools import partial

from django.utils import timezone

from games.services.results.results import check_correctable
from league.errors import Conflict, Invalid
from league.models import Actor
from league.rules import words
from league.rules.access import Action
from league.rules.phrases import say
from league.services.imports import (
    Import,
    Imported,
    Lookalikes,
    RowOutcome,
    State,
    failure,
    question,
)
from tournaments.models import Match, Result, Stage
from tournaments.rules.imports.games import (
    FixtureRow,
    ResultRow,
    SeasonRow,
    read_results,
)
from tournaments.rules.outcomes import BadOutcome, Kind, Outcome, played
from tournaments.services.draws.imported_games import (
    Pair,
    StageGames,
    check_importable,
    destination,
)
from tournaments.services.draws.imports import FixturePlanner
from tournaments.services.edits import Edit
from tournaments.services.entries.named_teams import enter_named_teams, with_new_teams
from tournaments.services.entries.naming import TeamFinder
from tournaments.services.imports import run_import
from tournaments.services.results.brackets import fill_stages, status_after

REASON = "A spreadsheet of results was imported."


def import_results(
    actor: Actor, stage: Stage, wanted: Import, add_teams: bool = False
) -> Imported:
    def plan(edit: Edit, stage: Stage, rows: Sequence[SeasonRow]) -> list[RowOutcome]:
        check_importable(stage)
        new_teams = enter_named_teams(edit, stage, rows) if add_teams else {}
        games = StageGames(edit.snapshot, stage)
        results = [row for row in rows if isinstance(row, ResultRow)]
        to_play = [row for row in rows if isinstance(row, FixtureRow)]
        outcomes = _Planner(edit, games, wanted.lookalikes).plan(results)
        if to_play:
            outcomes += FixturePlanner(edit, games, wanted.lookalikes).plan(to_play)
        return with_new_teams(outcomes, new_teams)

    read = partial(read_results, into=destination(stage))
    return run_import(actor, Action.CORRECT_RESULT, stage, wanted, read, plan)


@dataclass(frozen=True)
class _Score:
    """A row whose teams have been found."""

    row: ResultRow
    pair: Pair
    outcome: Outcome

    def as_in(self, match: Match) -> "_Score":
        """With home and away as the game has them."""
        if match.home == self.pair[0]:
            return self
        swapped = played(self.row.visitor_score, self.row.home_score)
        home, visitor = self.pair
        return _Score(self.row, (visitor, home), replace(swapped, kind=self.row.kind))

    def repeats(self, match: Match) -> bool:
        if not match.result:
            return False
        return match.result.outcome.agrees_with(self.as_in(match).outcome)

    def changes(self, match: Match) -> bool:
        return bool(match.result) and not self.repeats(match)


class _Planner:
    def __init__(self, edit: Edit, games: StageGames, lookalikes: str) -> None:
        self.edit = edit
        self.stage = stage = games.stage
        self.lookalikes = lookalikes
        self.games = games
        settled = stage.matches.filter(result__rulings__isnull=False)
        self.settled_by_ruling = set(settled.values_list("id", flat=True))
        # Tomorrow may be today in another time zone.
        self.last_day = timezone.localdate() + timedelta(days=1)
        self.outcomes: list[RowOutcome] = []
        self.scores: dict[ResultRow, _Score] = {}
        # What the rows come to.
        self.new: list[_Score] = []
        self.results: list[tuple[_Score, Match]] = []
        self.new_days: list[tuple[date, Match]] = []

    def plan(self, rows: Sequence[ResultRow]) -> list[RowOutcome]:
        teams = TeamFinder.in_stage(self.edit.snapshot, self.stage)
        for row in rows:
            try:
                self.scores[row] = self._checked(row, teams.pair(row))
            except Invalid as error:
                self.outcomes.append(failure(row.line, error.message, error.field))

        found = self._find_games()
        questions = {} if self.lookalikes else self._same_day_questions(found)
        for row, score in self.scores.items():
            match = found.get(row)
            if match is None and self.lookalikes != Lookalikes.ADD:
                match = self._same_score_on_another_day(score)
                if match and not self.lookalikes:
                    questions[row] = (
                        f"{match.label}, {_dated(match)}, was also {match.result}. "
                        "Is this that game with its date corrected, or another?"
                    )
            if row in questions:
                self.outcomes.append(question(row.line, questions[row]))
                continue
            try:
                self.outcomes.append(self._decide(score, match))
            except Conflict as error:
                self.outcomes.append(failure(row.line, error.message))
        self._apply()
        return self.outcomes

    def _checked(self, row: ResultRow, pair: Pair) -> _Score:
        quoted = f"“{row.home_score}–{row.visitor_score}”"
        try:
            outcome = replace(played(row.home_score, row.visitor_score), kind=row.kind)
        except BadOutcome as error:
            raise Invalid(f"{quoted} cannot be right. {error}", "Score") from None
        if row.kind is Kind.PLAYED and not outcome.winner and not self.stage.ties:
            message = f"{quoted} is a tie, and {self.stage} allows no ties."
            raise Invalid(message, "Score")
        rights = self.edit.change.rights
        coaches = [team.coach_id for team in pair]
        if rights.has_stake(coaches):
            refusal = rights.refusal(Action.CORRECT_RESULT, coaches)
            if refusal:
                raise Invalid(refusal)
        return _Score(row, pair, outcome)

    def _find_games(self) -> dict[ResultRow, Match]:
        def repeats(row: ResultRow, match: Match) -> bool:
            return self.scores[row].repeats(match)

        def is_rematch(row: ResultRow, match: Match) -> bool:
            return self.lookalikes == Lookalikes.ADD and self.scores[row].changes(match)

        pairs = {row: score.pair for row, score in self.scores.items()}
        return self.games.share_out(pairs, repeats, is_rematch, either_way=True)

    def _same_day_questions(
        self, found: dict[ResultRow, Match]
    ) -> dict[ResultRow, str]:
        """Another score on the same day may be a correction, or a rematch."""
        # A spreadsheet that was imported before would list a rematch beside the first
        # game. So in one of those, a score that differs is a correction.
        if any(self.scores[row].repeats(match) for row, match in found.items()):
            return {}
        questions = {}
        for row, match in found.items():
            score = self.scores[row]
            same_day = row.date and row.date == match.local_day
            if same_day and score.changes(match) and self._could_meet_again(score.pair):
                questions[row] = (
                    f"{match.label} that day was {match.result}. "
                    "Is this a correction, or a rematch?"
                )
        return questions

    def _could_meet_again(self, pair: Pair) -> bool:
        if not self.games.fixed:
            return True
        return any(match.to_play for match in self.games.unclaimed(pair))

    def _same_score_on_another_day(self, score: _Score) -> Match | None:
        others = self.games.unclaimed(score.pair)
        alike = [match for match in others if score.repeats(match)]
        return self.games.claim_nearest(score.row.date, alike) if alike else None

    def _decide(self, score: _Score, match: Match | None) -> RowOutcome:
        row = score.row
        if match is None:
            self.games.make_room(score.pair)
            self.new.append(score)
            return self._outcome(score, State.NEW, self.games.warning(row, score.pair))
        if score.repeats(match):
            if self.games.fixed or not row.date or row.date == match.local_day:
                return self._outcome(score, State.UNCHANGED)
            self.new_days.append((row.date, match))
            was = f"{match.label} was {_dated(match)}"
        else:
            if match.id in self.settled_by_ruling:
                check_correctable(match, REASON)
            score = score.as_in(match)
            self.results.append((score, match))
            was = f"{match.label} had no result"
            if match.result:
                was = f"was {_points(match.result)}"
        return self._outcome(score, State.CHANGED, f" ({was})")

    def _outcome(self, score: _Score, state: State, remark: str = "") -> RowOutcome:
        text = score.outcome.describe(*score.pair)
        day = score.row.date
        if day:
            text += f", {words.day(day)}"
        if day and day > self.last_day:
            text += ", which is in the future"
        return RowOutcome(score.row.line, state, text + remark)

    def _apply(self) -> None:
        added = self.games.add([score.pair for score in self.new])
        for score, match in zip(self.new, added, strict=True):
            _place(match, score.row)
            self.games.put_in_week(match, score.row.week)
        results = [*self.results, *zip(self.new, added, strict=True)]
        touched = [match for _, match in [*results, *self.new_days]]
        coaches = {coach for match in touched for coach in match.parties}
        edit = self.edit.require(Action.CORRECT_RESULT, coaches)
        for day, match in self.new_days:
            _correct_day(edit, match, day)
        for score, match in results:
            _give_result(edit, match, score)
        if results:
            how_many = words.count(len(results), "result")
            phrase = say("import.results", results=how_many, stage=self.stage)
            edit.audit(self.stage, phrase)
            # No game in this stage feeds another, so any one stands for them all.
            fill_stages(edit, changed=touched[0])


def _place(match: Match, row: ResultRow) -> None:
    starts_at = None
    if row.date and row.time:
        starts_at = datetime.combine(row.date, row.time, match.tournament.zone)
    match.put(None, starts_at, row.venue)


def _dated(match: Match) -> str:
    return f"on {words.day(match.local_day)}" if match.local_day else "undated"


def _points(result: Result) -> str:
    return f"{result.home_score}–{result.visitor_score}"


def _correct_day(edit: Edit, match: Match, day: date) -> None:
    was = _dated(match)
    phrase = say("import.date_changed", game=match, day=words.day(day), was=was)
    edit.audit(match, phrase)
    match.day = day
    if match.starts_at:
        zone = match.tournament.zone
        kickoff = match.starts_at.astimezone(zone).time()
        match.put(match.board, datetime.combine(day, kickoff, zone), match.venue)


def _give_result(edit: Edit, match: Match, score: _Score) -> None:
    # Coaches are told only of a correction. A season's history would flood them.
    if match.result:
        phrase = say(
            "import.result_changed",
            game=match.label,
            score=score.outcome.as_phrase(*score.pair),
            was=_points(match.result),
            reason=REASON,
        )
        edit.audit(match, phrase)
        edit.notify(match.parties, "result", phrase, match)
    fields = Result.fields_for(match, score.outcome)
    result = Result(**fields, reason=REASON, entered_by=edit.change.person)
    result.imported = True
    result.own_case = edit.change.rights.has_stake(match.parties)
    match.result = edit.snapshot.add(result)
    match.status = status_after(score.outcome)
    match.day = score.row.date or match.day
