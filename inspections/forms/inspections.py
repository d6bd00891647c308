from collections.abc import Iterable, Iterator
from typing import Any

from django import forms

from inspections.forms.records import OnRecordField
from inspections.models import Figure, Item
from inspections.rules.catalogue import MEASURES, WEIGHT
from inspections.rules.limits import (
    allowed,
    checks_for,
    judge,
    measures_for,
    with_point,
)
from inspections.rules.rosters import Kind
from inspections.rules.verdicts import Verdict
from inspections.services.station.paper import Metal
from league.forms.fields import prose
from league.models import Person
from league.rules.measures import GRAMS, BadMeasure, Unit
from league.rules.rulebook import Rulebook

ON_PAPER = (WEIGHT, "height_mm")
METAL = {"declared": "Metal declared in", "detected": "Metal found in"}
COLUMNS = (*METAL, *ON_PAPER, "fault")


def limits_of(sort: Kind, rules: Rulebook) -> str:
    bounds = [judge(rule, 0, sort, rules) for rule in ON_PAPER]
    return ", ".join(
        MEASURES[each.rule].unit.show(each.limit) for each in bounds if each.limit
    )


class MeasureField(forms.CharField):
    def __init__(self, unit: Unit, **options: Any) -> None:
        super().__init__(
            widget=forms.TextInput({"inputmode": "decimal", "autocomplete": "off"}),
            **options,
        )
        self.unit = unit

    def to_python(self, value: Any) -> str:
        text = super().to_python(value) or ""
        return with_point(text) if self.unit == GRAMS else text

    def validate(self, text: str) -> None:
        super().validate(text)
        try:
            _ = text and self.unit.parse(text)
        except BadMeasure as error:
            raise forms.ValidationError(str(error)) from None


class ReadingsForm(forms.Form):
    """Asks once about a weight that looks mistyped, and takes it if confirmed."""

    sure = forms.BooleanField(label="The unusual weights are right", required=False)
    queried = False

    def query(self, name: str, item: Item) -> None:
        if (text := self.cleaned_data.get(name)) and not self.cleaned_data["sure"]:
            reading = judge(
                WEIGHT,
                MEASURES[WEIGHT].unit.parse(text),
                item.sort,
                item.tournament.rules,
            )
            if reading.doubtful:
                self.queried = True
                self.add_error(
                    name,
                    f"{reading.decimal} g is unusual. Correct it, or confirm it below.",
                )


class InspectionForm(ReadingsForm):
    """Everything that can be measured or found on one item."""

    faults = forms.MultipleChoiceField(
        widget=forms.CheckboxSelectMultiple, required=False
    )
    attested = forms.BooleanField(
        label="By eye and gauge, everything else is in order", required=False
    )
    note = prose("Note", "Officials at later events will see it.", required=False)

    def __init__(self, item: Item, **options: Any) -> None:
        super().__init__(initial={"faults": item.verdict.faults}, **options)
        self.item, rules = item, item.tournament.rules
        self.fields["record"] = OnRecordField(item)
        self.fields["faults"].choices = list(checks_for(item.sort, rules).items())  # type: ignore[attr-defined]
        for rule in measures_for(item.sort):
            measure = MEASURES[rule]
            limits = (
                f"Allowed: {allowed(rule, item.sort, rules)}."
                + " Needed for a pass." * measure.required
            )
            self.fields[rule] = MeasureField(
                measure.unit, label=measure.label, help_text=limits, required=False
            )

    def measures(self) -> list[forms.BoundField]:
        return [self[rule] for rule in measures_for(self.item.sort)]

    def clean(self) -> dict[str, Any]:
        self.query(WEIGHT, self.item)
        found = self.cleaned_data
        readings = {
            rule: text for rule, text in found.items() if rule in MEASURES and text
        }
        return {"readings": readings} | {
            name: found.get(name) for name in ("faults", "attested", "note")
        }


class TrayForm(ReadingsForm):
    """A team's readings, a row for each figure. A blank is a figure not measured."""

    inspector = forms.ChoiceField(label="Who inspected?", required=False)
    where = forms.CharField(
        label="What is the declared metal, and where?", max_length=500, required=False
    )
    metal = forms.BooleanField(
        label=(
            "The coach declared any metal, and then the detector was used on every "
            "figure"
        ),
        required=False,
    )
    attested = forms.BooleanField(
        label=(
            "By eye and gauge, the figures weighed have no other fault. This is not "
            "a metal check"
        ),
        required=False,
    )

    def __init__(
        self, figures: list[Figure], officials: Iterable[Person], **options: Any
    ) -> None:
        super().__init__(**options)
        self.figures, self.officials = (
            figures,
            {person.id: person for person in officials},
        )
        self.fields["inspector"].choices = [("", "I did"), *self.officials.items()]  # type: ignore[attr-defined]
        for figure in figures:
            row: dict[str, forms.Field] = {
                step: forms.BooleanField(label=f"{words} {figure}", required=False)
                for step, words in METAL.items()
            }
            for rule in ON_PAPER:
                measure = MEASURES[rule]
                label = f"{measure.label} of {figure} in {measure.unit.symbol}"
                row[rule] = MeasureField(measure.unit, label=label, required=False)
            faults = [
                ("", ""),
                *checks_for(figure.sort, figure.tournament.rules).items(),
            ]
            row["fault"] = forms.ChoiceField(
                label=f"Fault of {figure}", choices=faults, required=False
            )
            row["record"] = OnRecordField(figure, label=str(figure))
            self.fields |= {f"{name}_{figure.id}": field for name, field in row.items()}

    def rows(self) -> Iterator[tuple[Figure, Verdict, str, list[forms.BoundField]]]:
        """Each figure, its verdict, its limits and its fields."""
        for figure in self.figures:
            fields = [self[f"{name}_{figure.id}"] for name in COLUMNS]
            yield (
                figure,
                figure.verdict,
                limits_of(figure.sort, figure.tournament.rules),
                fields,
            )

    def records(self) -> list[forms.BoundField]:
        return [self[f"record_{figure.id}"] for figure in self.figures]

    def clean(self) -> dict[str, Any]:
        found, readings, faults = self.cleaned_data, {}, {}
        for figure in self.figures:
            self.query(f"{WEIGHT}_{figure.id}", figure)
            typed = {
                rule: text
                for rule in ON_PAPER
                if (text := found.get(f"{rule}_{figure.id}"))
            }
            if fault := found.get(f"fault_{figure.id}"):
                faults[figure] = [fault]
            verdict = figure.verdict
            unfinished = (
                verdict.measured
                and not verdict.eligible
                and not verdict.awaits_detector
            )
            if typed or fault or (found["attested"] and unfinished):
                readings[figure] = typed
        declared, detected = (
            [f.id for f in self.figures if found[f"{step}_{f.id}"]] for step in METAL
        )
        if (declared or detected) and not found["metal"]:
            self.add_error(
                "metal",
                "Some figures are checked for metal. Confirm the check, or untick "
                "them.",
            )
        metal = Metal(
            declared,
            detected,
            found.get("where", ""),
            [figure.id for figure in self.figures],
        )
        return {
            "readings": readings,
            "faults": faults,
            "attested": found["attested"],
            "inspector": self.officials.get(found.get("inspector", "")),
            "metal": metal if found.get("metal") else None,
        }
