"""Readings, and the limits that they are held to."""

import re
from dataclasses import dataclass

from inspections.rules.catalogue import CHECKS, MEASURES, SPECIALS, WEIGHT, Sort
from inspections.rules.rosters import Kind
from league.rules.measures import MILLIMETRES
from league.rules.rulebook import Rulebook

# The value of a failed check, which has no measurement. A passed check is 0.
AT_FAULT = 1


@dataclass(frozen=True)
class Reading:
    """A measurement, with the limits that judged it when it was taken."""

    rule: str
    value: int
    limit: int | None = None
    least: int = 0

    @property
    def over(self) -> bool:
        return self.limit is not None and self.value > self.limit

    @property
    def failed(self) -> bool:
        return self.over or self.value < self.least

    @property
    def doubtful(self) -> bool:
        """A weight so far off that the decimal point is probably misplaced."""
        return (
            self.rule == WEIGHT
            and not self.value <= (self.limit or 0) * 2 <= self.value * 6
        )

    @property
    def decimal(self) -> str:
        return (
            MEASURES[self.rule].unit.decimal(self.value)
            if self.rule in MEASURES
            else ""
        )

    @property
    def shown(self) -> str:
        """A measurement with its unit."""
        return MEASURES[self.rule].unit.show(self.value)

    def __str__(self) -> str:
        if self.rule in CHECKS:
            return CHECKS[self.rule].label if self.failed else "Found in order"
        measure = MEASURES[self.rule]
        show, said = measure.unit.show, f"{measure.label} {self.shown}"
        if self.limit is not None and self.over:
            return (
                f"{said} is {show(self.value - self.limit)} over the "
                f"{show(self.limit)} limit"
            )
        if self.failed:
            return (
                f"{said} is {show(self.least - self.value)} under the "
                f"{show(self.least)} minimum"
            )
        return said


def with_point(weight: str) -> str:
    """Three bare digits are hundredths of a gram: `328` is `3.28`."""
    return (
        f"{weight[0]}.{weight[1:]}"
        if re.fullmatch("(?!00)[0-9]{3}", weight)
        else weight
    )


def measures_for(sort: Sort) -> list[str]:
    return [rule for rule, measure in MEASURES.items() if sort in measure.sorts]


def checks_for(sort: Sort, rules: Rulebook) -> dict[str, str]:
    """Each check that applies, with its words."""
    return {
        rule: check.label
        + (f" ({MILLIMETRES.show(rules.number(check.gauge))})" if check.gauge else "")
        for rule, check in CHECKS.items()
        if sort in check.sorts and (not check.only_if or rules.flag(check.only_if))
    }


def judge(rule: str, value: int, sort: Sort, rules: Rulebook) -> Reading:
    groups = ["special" if sort in SPECIALS else sort.value] + ["figure"] * isinstance(
        sort, Kind
    )

    def setting(name: str) -> int | None:
        return next(
            (
                rules.number(key)
                for g in groups
                if (key := f"{g}.{name}") in rules.values
            ),
            None,
        )

    limit = setting(rule)
    if limit is not None and rule == WEIGHT:
        limit += rules.number("inspection.tolerance_g")
    return Reading(rule, value, limit, setting(f"min_{rule}") or MEASURES[rule].least)


def allowed(rule: str, sort: Sort, rules: Rulebook) -> str:
    """The limits in words: `at most 3.35 g`."""
    bounds, show = judge(rule, 0, sort, rules), MEASURES[rule].unit.show
    if bounds.limit is None:
        return f"at least {show(bounds.least)}"
    return (
        f"{show(bounds.least)} to {show(bounds.limit)}"
        if bounds.least
        else f"at most {show(bounds.limit)}"
    )
