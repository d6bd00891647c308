"""Readings, and the limits that they are held to."""

from collections.abc import Mapping
from dataclasses import dataclass

from inspections.rules.rosters import Kind
from league.rules.measures import GRAMS, MILLIMETRES, Unit
from league.rules.rulebook import Rulebook


@dataclass(frozen=True)
class Measure:
    label: str
    unit: Unit


WEIGHT = "weight_g"
MEASURES = {WEIGHT: Measure("Weight", GRAMS), "height_mm": Measure("Height", MILLIMETRES)}


@dataclass(frozen=True)
class Reading:
    """A measurement, with the limit that judged it when it was taken."""

    rule: str
    value: int
    limit: int

    @property
    def failed(self) -> bool:
        return self.value > self.limit

    @property
    def shown(self) -> str:
        return MEASURES[self.rule].unit.show(self.value)

    def __str__(self) -> str:
        measure = MEASURES[self.rule]
        if not self.failed:
            return f"{measure.label} {self.shown}"
        excess, limit = measure.unit.show(self.value - self.limit), measure.unit.show(self.limit)
        return f"{measure.label} {self.shown} is {excess} over the {limit} limit"


def limit(rule: str, kind: Kind, rules: Rulebook) -> int:
    return rules.number(f"{'player' if kind is Kind.PLAYER else 'special'}.{rule}")


def judge(values: Mapping[str, int], kind: Kind, rules: Rulebook) -> list[Reading]:
    return [Reading(rule, values[rule], limit(rule, kind, rules)) for rule in MEASURES if rule in values]
