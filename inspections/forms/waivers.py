from typing import Any

from django import forms

from inspections.forms.inspections import MeasureField
from inspections.forms.petitions import DecisionForm, WithPhotos
from inspections.models import Figure, Item, Waiver
from inspections.rules.catalogue import CHECKS, MEASURES, WEIGHT
from inspections.rules.limits import allowed, checks_for, measures_for, with_point
from league.forms.fields import PhotosField, prose


class WaiverRequestForm(WithPhotos):
    rule = forms.ChoiceField()
    value = forms.CharField(
        label="Up to",
        help_text=(
            "The whole measurement to allow, such as 3.40 for 3.40 g. Anything "
            "beyond it fails."
        ),
        max_length=20,
        required=False,
        widget=forms.TextInput({"inputmode": "decimal"}),
    )
    reason = prose("Why should it be allowed?")
    season_ends = forms.DateField(
        label="For the season, until",
        help_text="Leave it empty to ask for this tournament only.",
        required=False,
        widget=forms.DateInput({"type": "date"}),
    )
    photos = PhotosField()

    def __init__(self, item: Item, **options: Any) -> None:
        failures = [
            {"rule": failure.rule, "value": failure.decimal}
            for failure in item.verdict.failures
        ]
        asked = {
            waiver.rule
            for waiver in item.waivers.all()
            if waiver.status == waiver.Status.PENDING
        }
        super().__init__(
            initial=next((f for f in failures if f["rule"] not in asked), None),
            **options,
        )
        rules, self.measures = item.tournament.rules, measures_for(item.sort)
        limits = [
            (r, f"{MEASURES[r].label}: {allowed(r, item.sort, rules)}")
            for r in self.measures
        ]
        checks = [
            (r, label)
            for r, label in checks_for(item.sort, rules).items()
            if CHECKS[r].waivable
        ]
        self.fields["rule"].choices = [("Limits", limits), ("Faults", checks)]  # type: ignore[attr-defined]
        if not isinstance(item, Figure):
            del self.fields["season_ends"]

    def clean_value(self) -> str:
        if self.cleaned_data.get("rule") in MEASURES and not self.cleaned_data["value"]:
            raise forms.ValidationError(
                "Give the measurement that you ask to be allowed."
            )
        value: str = self.cleaned_data["value"]
        return with_point(value) if self.cleaned_data.get("rule") == WEIGHT else value


class MeasuredDecisionForm(DecisionForm):
    """For a limit. It asks once about a grant that would leave the item failing."""

    sure = forms.BooleanField(label="Grant it anyway", required=False)
    queried = False

    def __init__(self, waiver: Waiver, **options: Any) -> None:
        super().__init__(**options)
        self.waiver, self.unit = waiver, MEASURES[waiver.rule].unit
        self.fields["value"] = MeasureField(
            self.unit,
            label="Allow down to" if waiver.under else "Allow up to",
            help_text=(
                f"The request is for {self.unit.show(waiver.value)}. You can grant "
                "less."
            ),
            initial=self.unit.decimal(waiver.value),
            required=False,
        )

    def clean(self) -> dict[str, Any]:
        found = self.cleaned_data
        sure = found.pop("sure")
        if found.get("grant") and "value" in found and not sure:
            value = (
                self.unit.parse(found["value"]) if found["value"] else self.waiver.value
            )
            if failures := self.waiver.not_covered(value):
                self.queried = True
                measured = f"{self.waiver.item} was measured at {failures[0].shown}"
                self.add_error(
                    "sure",
                    f"{measured}, so it would still fail with {self.unit.show(value)}.",
                )
        return found
