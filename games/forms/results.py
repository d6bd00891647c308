from collections.abc import Sequence
from datetime import date
from typing import Any

from django import forms

from league.errors import Invalid
from league.forms.fields import prose
from league.rules.words import day
from tournaments.forms.changes import ChangeForm
from tournaments.models import Match
from tournaments.rules.outcomes import (
    HIGHEST_SCORE,
    MOST_YARDS,
    QUARTERS,
    Kind,
    Outcome,
    Side,
    typed_stats,
)
from tournaments.services.results.results import outcome_for

PERIODS = ("1st", "2nd", "3rd", "4th", "OT")


def score_field(label: str) -> forms.IntegerField:
    widget = forms.NumberInput({"inputmode": "numeric"})
    return forms.IntegerField(
        label=label, min_value=0, max_value=HIGHEST_SCORE, required=False, widget=widget
    )


class GameForm(ChangeForm):
    """The two scores of a game."""

    def __init__(self, match: Match, **options: Any) -> None:
        super().__init__(**options)
        self.match = match
        self.teams = {side: str(getattr(match, side)) for side in Side}
        for side, team in self.teams.items():
            self.fields[f"{side}_score"] = score_field(team)
            self.fields[f"{side}_score"].help_text = side.capitalize()


class ResultForm(GameForm):
    reason = prose(
        "Why is it changing?",
        "Both coaches are told, and the old result stays on record.",
        False,
    )
    seen = forms.CharField(widget=forms.HiddenInput, required=False)

    def __init__(self, match: Match, **options: Any) -> None:
        super().__init__(match, **options)
        self.fields["seen"].initial = f"{match.home_id} {match.visitor_id}"
        self.fields["reason"].required = match.result is not None
        self.fields["forfeit"] = forms.ChoiceField(
            label="Who forfeited?",
            choices=[
                ("", "Nobody: it was played"),
                *self.teams.items(),
                ("both", "Both teams"),
            ],
            required=False,
            widget=forms.RadioSelect,
        )
        kept = match.result.stats if match.result else {}
        for side, team in self.teams.items():
            self.fields[f"{side}_yards"] = forms.IntegerField(
                label=f"Yards for {team}",
                min_value=-MOST_YARDS,
                max_value=MOST_YARDS,
                required=False,
                initial=kept.get(side, {}).get("yards"),
            )
            if match.stage.touchdown_points:
                touchdowns = score_field(f"Touchdowns by {team}")
                touchdowns.help_text = "Needed unless it was a forfeit."
                touchdowns.initial = kept.get(side, {}).get("touchdowns")
                self.fields[f"{side}_touchdowns"] = touchdowns
            for period in PERIODS:
                self.fields[f"{side}_{period}"] = score_field(f"{team}, {period}")
        if match.result and match.result.kind == Kind.PLAYED:
            self._start_from(match.result.outcome)
        if match.tournament.league.solitaire:
            # There is nobody to explain it to.
            self.fields["reason"].required = False
            self.fields["reason"].help_text = "The old result stays on record."

    def _start_from(self, outcome: Outcome) -> None:
        """So that a correction changes one number, and keeps the quarters."""
        for side in Side:
            self.fields[f"{side}_score"].initial = getattr(outcome, f"{side}_score")
        for period, points in zip(PERIODS, outcome.quarters, strict=False):
            for side, scored in zip(Side, points, strict=True):
                self.fields[f"{side}_{period}"].initial = scored

    def _typed_in(self, parts: Sequence[str]) -> bool:
        """Whether any of these boxes has a number that the form did not start with."""
        names = {f"{side}_{part}" for side in Side for part in parts}
        changed = names.intersection(self.changed_data)
        return any(self.cleaned_data[name] is not None for name in changed)

    def ask_to_end_play(self) -> None:
        """Required, so that a form drawn before kickoff comes back with the warning."""
        self.fields["ends_play"] = forms.BooleanField(
            label="End the live game, and use this result instead of the sheet's",
            error_messages={
                "required": "This game is being kept on a score sheet. "
                "Check this to overrule it."
            },
        )

    def ask_if_early(self, meant_for: date) -> None:
        """A score for a day still to come has often been put on the wrong game."""
        self.fields["early"] = forms.BooleanField(
            label=f"This game is set for {day(meant_for)}. "
            "Check here if it was played or forfeited early",
            error_messages={
                "required": "This game's day has not come. "
                "Check the box if the score is for it."
            },
        )

    def quarter_rows(self) -> list[tuple[str, list[forms.BoundField]]]:
        return [
            (team, [self[f"{side}_{period}"] for period in PERIODS])
            for side, team in self.teams.items()
        ]

    @property
    def by_quarter(self) -> bool:
        return any(
            field.value() not in (None, "")
            for _, fields in self.quarter_rows()
            for field in fields
        )

    def outcome(self) -> Outcome:
        data, tournament = self.cleaned_data, self.match.tournament
        if data["forfeit"]:
            # A correction starts with points in it, and its preview shows the forfeit.
            if not self.match.result and self._typed_in(["score", *PERIODS]):
                raise Invalid(
                    "A forfeit has a fixed score. "
                    "Clear the points, or choose “Nobody”.",
                    "forfeit",
                )
            if data["forfeit"] == "both":
                return outcome_for(tournament, Kind.DOUBLE_FORFEIT)
            return outcome_for(tournament, Kind.FORFEIT, forfeited_by=data["forfeit"])
        quarters = []
        if self.by_quarter:
            # A blank quarter scored nothing, but a blank overtime was not played.
            for period in PERIODS:
                quarters.append([data[f"{side}_{period}"] or 0 for side in Side])
            if not any(quarters[QUARTERS]):
                quarters.pop()
        home, visitor = data["home_score"], data["visitor_score"]
        if self._typed_in(PERIODS) and not self._typed_in(["score"]):
            # The old totals give way to the new quarters.
            home = visitor = None
        return outcome_for(tournament, Kind.PLAYED, home, visitor, quarters)

    def arguments(self) -> dict[str, Any]:
        data = self.cleaned_data
        home, _, visitor = data["seen"].partition(" ")
        outcome = self.outcome()
        for side in Side:
            name = f"{side}_touchdowns"
            if outcome.kind is Kind.PLAYED and data.get(name, 0) is None:
                raise Invalid("Touchdowns earn points here. Enter 0 for none.", name)
        reason = data["reason"]
        if self.match.result and not reason:
            reason = "It was entered wrong."
        return {
            "outcome": outcome,
            "reason": reason,
            "teams": (home, visitor) if visitor else None,
            "typed": typed_stats(data),
        }


class ConfirmationForm(forms.Form):
    report = forms.CharField(widget=forms.HiddenInput)
