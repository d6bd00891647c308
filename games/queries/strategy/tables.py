"""The table at which a game is played: how it stands, and who sits where."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from functools import cached_property

from games.models import ScoreSheet, StrategyGame
from games.models.signatures import signers
from games.queries.online.kicks import charts_of
from games.queries.online.online import check_strategy
from games.queries.sheets.sheets import may_keep
from games.queries.strategy.charts import offenses_in
from games.rules.sheets.events import Names
from games.rules.strategy import built_in
from games.rules.strategy.state import (
    Phase,
    Setup,
    State,
    from_json,
    opening,
    tie_overtime,
)
from games.rules.strategy.turns import callers, interruptions, options
from league.rules.access import Action, Rights
from league.rules.rulebook import Base, Rulebook
from tournaments.models import Match
from tournaments.models.matches import OVER, Status
from tournaments.rules.outcomes import Side

PRACTICE_RULES = Rulebook.built_in(Base.FOOTBALL_STRATEGY)
PRACTICE_NAMES = {Side.HOME: "Challengers", Side.VISITOR: "Computer"}
PRACTICE_SEATS = [Side.HOME]
# An open table reports in more often than this.
GONE_AFTER = timedelta(seconds=35)


@dataclass
class Table:
    """One reading of a game. Read it again after a change."""

    game: StrategyGame  # Unsaved until someone agrees to play.
    sheet: ScoreSheet | None = None  # None for practice.

    @property
    def match_sheet(self) -> ScoreSheet:
        if self.sheet is None:
            raise TypeError("A practice game has no score sheet.")
        return self.sheet

    @property
    def names(self) -> Names:
        return self.sheet.names if self.sheet else PRACTICE_NAMES

    @cached_property
    def setup(self) -> Setup:
        typed = self.game.kick_charts
        return Setup(
            self.sheet.rules if self.sheet else PRACTICE_RULES,
            bool(self.sheet and self.sheet.ties),
            offenses_in(self.game),
            typed.charts if typed else built_in.KICKS,
        )

    @cached_property
    def state(self) -> State:
        """The sheet has the last word: an ejection or a director can end a game."""
        state = from_json(self.game.state) if self.game.state else opening(self.setup)
        if self.sheet is None:
            return state
        home, visitor = _score(self.sheet)
        state = replace(
            state,
            home=replace(state.home, score=home),
            visitor=replace(state.visitor, score=visitor),
        )
        if self.sheet.match.status in OVER:
            return replace(state, phase=Phase.OVER)
        if self.sheet.state["over"] and self.game.keeps_sheet:
            return replace(state, phase=Phase.END)
        return state

    @cached_property
    def halted(self) -> str:
        """Why nobody can call just now, if that is so."""
        sheet = self.sheet
        if sheet is None or self.state.phase is Phase.OVER:
            return ""
        if sheet.match.status in (Status.WAITING, Status.SKIPPED):
            return "This game does not have two teams."
        if sheet.state["suspended"]:
            if sheet.match.error_reports.holding_up_play():
                return "The game is suspended until the director answers a report."
            return "The game is suspended."
        by_hand = sheet.state["started"] or sheet.state["over"]
        if by_hand and not self.game.keeps_sheet:
            return "This game is being played elsewhere, with its score kept by hand."
        return ""

    @cached_property
    def secret_calls(self) -> dict[Side, str]:
        """Those made so far this turn. Show one to nobody but its own side."""
        calls = self.game.calls.filter(turn=self.state.number)
        return {Side(side): call for side, call in calls.values_list("side", "call")}

    @cached_property
    def waiting_for(self) -> list[Side]:
        if self.halted:
            return []
        if self.sheet and self.state.phase is Phase.END:
            # To end the game is to sign its sheet, which other pages do too.
            done = [each.post for each in signers(self.sheet) if each.state == "signed"]
            return [side for side in Side if side not in (*done, self.game.computer)]
        return [side for side in callers(self.state) if side not in self.secret_calls]

    def offered(self, side: Side) -> list[str]:
        """All that the side may call now. This is no secret."""
        if self.halted or side == self.game.computer:
            return []
        calls = interruptions(self.state, side)
        if side in self.waiting_for:
            return options(self.setup, self.state, side) + calls
        return calls


def _score(sheet: ScoreSheet) -> tuple[int, int]:
    """A concession or a ruling gives a score that the dice did not."""
    if result := sheet.match.result:
        return result.home_score, result.visitor_score
    return sheet.score


def table_of(match: Match) -> Table:
    check_strategy(match.tournament)
    sheet = ScoreSheet.of(match)
    games = StrategyGame.objects.filter(sheet_id=sheet.id)
    game = games.select_related("kick_charts").first() or StrategyGame()
    if not game.state or game.state["phase"] == Phase.AGREE:
        _use_todays_terms(game, sheet)
    return Table(game, sheet)


def _use_todays_terms(game: StrategyGame, sheet: ScoreSheet) -> None:
    """The rules and charts are not fixed until both coaches have agreed."""
    tournament, blank = sheet.match.tournament, ScoreSheet.blank(sheet.match)
    sheet.edition, sheet.ties = blank.edition, blank.ties
    sheet.exceptions = blank.exceptions
    if blank.ties:
        sheet.exceptions = tie_overtime(blank.rules) | blank.exceptions
    game.chart_ids = list(tournament.play_charts.in_use().values_list("id", flat=True))
    game.kick_charts = charts_of(tournament)
    game.state = {}


def seats_at(match: Match, rights: Rights, computer: str = "") -> list[Side]:
    """The sides for which the caller calls."""
    if len(match.entries) < 2:
        return []
    sides = [side for side in Side if side != computer]
    own = [side for side in sides if getattr(match, side).coach_id in rights.people]
    if not computer and None not in match.parties:
        return own
    # Against the computer, it takes someone who may keep the game.
    if not may_keep(rights, match, Action.KEEP_SHEET):
        return []
    return own or [side for side in sides if _needs_a_player(match, side)]


def _needs_a_player(match: Match, side: Side) -> bool:
    """It faces a team with no coach, and has none of its own who can sign in."""
    coach, opponent = getattr(match, side).coach, getattr(match, side.other)
    return opponent.coach_id is None and not (coach and coach.account_id)


def present_at(match: Match, now: datetime) -> Sequence[str]:
    recent = match.presences.filter(seen_at__gt=now - GONE_AFTER).order_by("side")
    return list(recent.values_list("side", flat=True))


def begun_at_table(match: Match) -> bool:
    """Boardtime is playing it, so nobody keeps its score by hand."""
    games = StrategyGame.objects.filter(sheet__in=match.sheets.current())
    return games.filter(keeps_sheet=True).exists()


def table_button(match: Match, rights: Rights) -> str:
    """The words of a link to the table, if there is any reason to go there."""
    begun = begun_at_table(match)
    if match.status in OVER:
        return "Step through the game" if begun else ""
    if not seats_at(match, rights):
        return "Watch play by play" if begun else ""
    if begun:
        return "Back to the game"
    if match.status not in (Status.READY, Status.POSTPONED):
        return ""
    return "Play the computer" if None in match.parties else "Play in Boardtime"
