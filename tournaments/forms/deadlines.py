from collections.abc import Iterator
from datetime import datetime, tzinfo
from typing import Any

from django import forms
from django.utils import timezone

from league.forms.fields import MomentField, prose
from league.rules.rulebook import Base
from league.times import when
from tournaments.models import DeadlineKind, Tournament
from tournaments.models.deadlines import MOST_HOURS
from tournaments.models.matches import OVER
from tournaments.services.play_by import LaterRounds


class DateForm(forms.Form):
    """Questions a date that looks like a slip, until its sender confirms it."""

    def doubts(self, moment: datetime, zone: tzinfo) -> Iterator[str]:
        if moment <= timezone.now():
            yield (
                f"{when(moment, zone)} has already passed, "
                "so this deadline would take effect at once."
            )

    def clean(self) -> None:
        doubts = []
        for name in self.changed_data:
            moment = self.cleaned_data.get(name)
            if moment and isinstance(self.fields[name], MomentField):
                for doubt in self.doubts(moment, timezone.get_current_timezone()):
                    doubts.append((name, doubt))
        if doubts and not self.data.get("meant"):
            self.fields["meant"] = forms.BooleanField(
                label="I mean it: save this anyway", required=False
            )
            for name, doubt in doubts:
                self.add_error(name, doubt)


class DeadlineSettingsForm(DateForm):
    def __init__(self, tournament: Tournament, **options: Any) -> None:
        super().__init__(**options)
        dates = {
            DeadlineKind.REGISTRATION: "Registration closes",
            DeadlineKind.ROSTER_LOCK: "Rosters lock",
            DeadlineKind.WAIVER_REQUESTS: "Waiver requests close",
        }
        windows = {
            DeadlineKind.WAIVER_DECISION: "Hours to decide a waiver",
            DeadlineKind.CONFIRMATION: "Hours to confirm a score",
            DeadlineKind.PROTEST: "Hours to protest a final result",
            DeadlineKind.APPEAL: "Hours to appeal a decision",
            DeadlineKind.ERROR_REPORT: "Hours to answer an error report",
        }
        for kind, label in dates.items():
            self.fields[kind.value] = MomentField(label, required=False)
        for kind, label in windows.items():
            self.fields[f"{kind}_hours"] = forms.IntegerField(
                label=label, required=False, min_value=1, max_value=MOST_HOURS
            )
        if (
            tournament.edition.base == Base.FOOTBALL_STRATEGY
            and not tournament.inspection_required
        ):
            for name in ("roster_lock", "waiver_requests", "waiver_decision_hours"):
                del self.fields[name]


class PlayByForm(DateForm):
    def __init__(self, tournament: Tournament, **options: Any) -> None:
        super().__init__(**options)
        self.matches = tournament.matches.exclude(status__in=OVER)
        self.rounds = {
            f"{match.stage_id}-{match.round}": (match.stage, match.round)
            for match in self.matches.prefetch_related("stage")
        }
        self.fields["round"] = forms.ChoiceField(
            choices=[
                (key, f"{stage}, {'week' if stage.weekly else 'round'} {number}")
                for key, (stage, number) in self.rounds.items()
            ]
        )
        self.fields["due_at"] = MomentField(
            "Play by", "Leave it empty to lift the date.", required=False
        )
        if len(self.rounds) > 1:
            self.fields["later"] = forms.ChoiceField(
                label="And the rounds after it?",
                choices=[
                    ("", "Leave them as they are"),
                    (
                        LaterRounds.WEEKLY.value,
                        "Each is due some days later, skipping stretches with no play",
                    ),
                    (LaterRounds.SAME.value, "All are due by the same date"),
                ],
                initial="",
                required=False,
                widget=forms.RadioSelect,
            )
            self.fields["days_apart"] = forms.IntegerField(
                label="If so, how many days?",
                min_value=1,
                max_value=365,
                initial=7,
                required=False,
            )

    def doubts(self, moment: datetime, zone: tzinfo) -> Iterator[str]:
        yield from super().doubts(moment, zone)
        chosen = self.rounds.get(self.cleaned_data.get("round", ""))
        if not chosen:
            return
        stage, round = chosen
        later = self.matches.filter(stage=stage, round=round, starts_at__gte=moment)
        for match in later.with_teams():
            kickoff = when(match.starts_at or moment, zone)
            yield f"{match} is not due to kick off until {kickoff}."


class ExtensionForm(forms.Form):
    due_at = MomentField("New deadline")
    reason = prose("Why?", "Those concerned are told.", required=False)
