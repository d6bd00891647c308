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
            if (
                self.by_quarter
                or data["home_score"] is not None
                or data["visitor_score"] is not None
            ):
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
        return outcome_for(
            tournament, Kind.PLAYED, data["home_score"], data["visitor_score"], quarters
        )

    def arguments(self) -> dict[str, Any]:
        data = self.cleaned_data
        home, _, visitor = data["seen"].partition(" ")
        outcome = self.outcome()
        for side in Side:
            name = f"{side}_touchdowns"
            if outcome.kind is Kind.PLAYED and data.get(name, 0) is None:
                raise Invalid("Touchdowns earn points here. Enter 0 for none.", name)
        return {
            "outcome": outcome,
            "reason": data["reason"],
            "teams": (home, visitor) if visitor else None,
            "typed": typed_stats(data),
        }


class ConfirmationForm(forms.Form):
    report = forms.CharField(widget=forms.HiddenInput)
