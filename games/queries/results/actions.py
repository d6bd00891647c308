"""What the caller can do on a game's page, most pressing first."""

from collections.abc import Iterator
from typing import NamedTuple

from django.urls import reverse

from games.models import ScoreSheet
from games.models.signatures import signers
from games.queries.online.arrangements import may_arrange
from games.queries.online.online import is_strategy
from games.queries.results.results import ON_SHEET
from games.queries.sheets.sheets import may_keep
from games.queries.sheets.signatures import own_posts
from games.queries.strategy.tables import table_button
from league.rules.access import Action, Rights
from tournaments.models import DeadlineKind, Stage
from tournaments.models.matches import OVER, Status
from tournaments.queries.deadlines import has_passed
from tournaments.rules.outcomes import Kind


class Link(NamedTuple):
    label: str
    url: str


class GameActions:
    """`main` is the one button, if there is one. `others` go under Manage."""

    def __init__(self, sheet: ScoreSheet, rights: Rights, score_button: str) -> None:
        self.sheet, self.match, self.rights = sheet, sheet.match, rights
        self.score_button = score_button
        self.may = rights.allowed(self.match.parties)
        self.solitaire = self.match.tournament.league.solitaire
        self.is_coach = rights.has_stake(self.match.parties)
        no_teams = self.match.status in (Status.WAITING, Status.SKIPPED)
        self.playable = self.match.published and not no_teams
        self.open = self.match.status not in OVER
        leading = list(self._leading()) if self.playable else []
        self.main = leading[0] if leading else None
        self.others = list(dict.fromkeys([*leading, *self._rest()]))[len(leading[:1]) :]

    def _to(self, label: str, route: str, *more: str) -> Link:
        return Link(label, reverse(route, args=[self.match.id, *more]))

    def _leading(self) -> Iterator[Link]:
        """Those that could be the main button."""
        match, rights = self.match, self.rights
        if self.open and self.sheet.state["over"]:
            yield from self._closing()
        strategy = is_strategy(match.tournament)
        if strategy and (label := table_button(match, rights)):
            yield self._to(label, "table")
        if not self.open:
            if match.result and self.may["enter_result"]:
                yield self._onward()
            return
        keeping = self._keeping()
        referees = self._only_referees() or (
            match.duties.filter(person__in=rights.people).exists()
        )
        if keeping and (match.status in ON_SHEET or referees):
            yield keeping
        if self.score_button:
            yield self._to(self.score_button, "result_enter")
        if keeping:
            yield keeping
        if not self.sheet.state["over"] and may_keep(rights, match, Action.KEEP_TIME):
            yield self._to("Work the clocks", "clocks")

    def _only_referees(self) -> bool:
        """A director mostly types in scores, and a coach reports them."""
        directs = self.may["run_event"]
        return self.may["enter_result"] and not (directs or self.is_coach)

    def _closing(self) -> Iterator[Link]:
        if self.solitaire and self.may["sign_sheet"]:
            yield self._to("Finish", "sheet_sign")
            return
        own = own_posts(self.rights, signers(self.sheet))
        if any(signer.state != "signed" for signer in own):
            yield self._to("Sign the sheet", "sheet_sign")
        if self.may["certify"]:
            yield self._to("Certify", "sheet_certify")

    def _keeping(self) -> Link | None:
        if not may_keep(self.rights, self.match, Action.KEEP_SHEET):
            return None
        suspended = self.match.status == Status.SUSPENDED
        if suspended and self.match.error_reports.holding_up_play().exists():
            return None
        return self._to(
            "Resume the game" if suspended else "Keep score live", "console"
        )

    def _onward(self) -> Link:
        tournament = self.match.tournament
        if tournament.champion_id:
            return Link("See who won", tournament.get_absolute_url())
        if self.solitaire:
            return Link("On to the next game", tournament.get_absolute_url())
        return Link("The other games", reverse("matches", args=[tournament.id]))

    def _rest(self) -> Iterator[Link]:
        match, may = self.match, self.may
        if self.playable:
            yield from self._writing()
            yield from self._arranging()
            yield from self._overruling()
        if self.open and may["assign_duty"] and not self.solitaire:
            yield self._to("Assign officials", "crew")
        if may["see_records"] and (self.sheet.version or (self.playable and self.open)):
            yield self._to("Score sheet", "sheet")
        late = (
            self.is_coach and match.result and has_passed(DeadlineKind.PROTEST, match)
        )
        if self.playable and may["protest"] and not (late or self.solitaire):
            yield self._to("File a protest", "protest_file")

    def _writing(self) -> Iterator[Link]:
        match = self.match
        if self.score_button:
            yield self._to(self.score_button, "result_enter")
        played = match.result and match.result.kind == Kind.PLAYED
        for team in match.entries if played else ():
            if self.rights.may(Action.WRITE_UP, team.parties):
                yield self._to(f"Box score of {team}", "box_score", team.id)
        if self.may["write_up"]:
            yield self._to("Recap, photos and video", "recap")

    def _arranging(self) -> Iterator[Link]:
        match = self.match
        if not self.may["see_records"] or self.solitaire:
            return
        if is_strategy(match.tournament):
            playing = self.is_coach and not match.result
            label = "Times, kicks and error reports"
            yield self._to("Arrange and play online" if playing else label, "arrange")
        elif may_arrange(match) and self.is_coach:
            yield self._to("Agree on a time and place", "arrange")
        elif may_arrange(match) and match.arrangements.exists():
            yield self._to("Who offered times", "arrange")

    def _overruling(self) -> Iterator[Link]:
        match, may = self.match, self.may
        ready = match.status == Status.READY
        if ready and may["run_event"] and not self.solitaire:
            yield self._to("No-show", "no_show")
        if ready and may["schedule"]:
            yield self._to("Postpone", "game_postpone")
        automatic = match.result and match.result.automatic
        if may["correct_result"] and not ready and not automatic:
            yield self._to("Reset to unplayed", "game_reset")
        if may["correct_result"] and match.status != Status.VOID:
            yield self._to("Void", "game_void")
        if ready and may["add_game"] and match.stage.format == Stage.Format.OPEN:
            yield self._to("Remove", "game_remove")
