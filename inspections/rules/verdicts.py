"""Whether a figure or equipment may be used, from its inspections and waivers.

The station repeats this in static/js/station/verdicts.js, and the same cases test both.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from enum import StrEnum

from inspections.rules.catalogue import MEASURES, WEIGHT, Sort
from inspections.rules.limits import AT_FAULT, Reading, measures_for


class Status(StrEnum):
    UNCHECKED = "unchecked"
    PASSED = "passed"
    FAILED = "failed"
    WAIVER_PENDING = "waiver_pending"
    WAIVED = "waived"
    RECHECK = "recheck"
    DISQUALIFIED = "disqualified"
    WITHDRAWN = "withdrawn"

    @property
    def label(self) -> str:
        return self.value.replace("_", " ")


class Act(StrEnum):
    INSPECTED = "inspected"
    # These two cancel a pass.
    RECALLED = "recalled"
    REINSTATED = "reinstated"
    # These two bar the figure, whatever it measures, until it is reinstated.
    UNDECLARED_METAL = "undeclared_metal"
    DISQUALIFIED = "disqualified"


@dataclass(frozen=True)
class Findings:
    """One record in an item's history. `attested` means that all else is in order."""

    id: str
    readings: Sequence[Reading] = ()
    attested: bool = False
    faults: Collection[str] = ()
    # The records that its author had seen. A late upload replaces only those.
    supersedes: Collection[str] = ()
    undoes: str = ""
    act: Act = Act.INSPECTED
    note: str = ""


@dataclass(frozen=True)
class Allowance:
    """A waiver that is granted, or still asked for."""

    rule: str
    value: int
    granted: bool

    def covers(self, reading: Reading) -> bool:
        within = (
            reading.value <= self.value if reading.over else reading.value >= self.value
        )
        return reading.rule == self.rule and within


@dataclass(frozen=True)
class Verdict:
    status: Status
    # The measurements and faults that nothing has replaced.
    readings: Sequence[Reading] = ()
    # Those outside their limits with no granted waiver.
    failures: Sequence[Reading] = ()
    # Why it is barred or must come back, where no failure says so.
    reason: str = ""
    barred: bool = False
    # Whether it has every required measurement since its pass was last cancelled.
    measured: bool = False
    # Whether all is in order but that the metal detector has yet to go over it.
    awaits_detector: bool = False

    @property
    def eligible(self) -> bool:
        return self.status in (Status.PASSED, Status.WAIVED)

    @property
    def weight(self) -> int | None:
        return next(
            (
                reading.value
                for reading in reversed(self.readings)
                if reading.rule == WEIGHT
            ),
            None,
        )

    @property
    def label(self) -> str:
        if self.awaits_detector:
            return "needs metal check"
        weighed = self.status is Status.UNCHECKED and self.weight
        return "weighed" if weighed else self.status.label

    @property
    def problems(self) -> list[str]:
        failures = [f"{failure}." for failure in self.failures]
        return [self.reason, *failures] if self.reason else failures

    @property
    def faults(self) -> list[str]:
        return list(
            dict.fromkeys(r.rule for r in self.readings if r.rule not in MEASURES)
        )


def verdict(
    sort: Sort,
    history: Sequence[Findings],
    allowances: Collection[Allowance],
    needs_detector: bool = False,
) -> Verdict:
    """A failed reading stands until that same thing is looked at again."""
    undone = {findings.undoes for findings in history}
    looks = [
        f
        for f in history
        if f.act is Act.INSPECTED and not f.undoes and f.id not in undone
    ]
    cancels = [f for f in history if f.act in (Act.RECALLED, Act.REINSTATED)]
    fresh = [f for f in looks if all(cancel.id in f.supersedes for cancel in cancels)]
    standing = _standing(looks, fresh)
    outside = [reading for reading in standing if reading.failed]
    failures = [
        r for r in outside if not any(a.granted and a.covers(r) for a in allowances)
    ]
    disputed = [
        r
        for r in standing
        if r not in failures and any(r.rule == bad.rule for bad in failures)
    ]
    taken = {reading.rule for findings in fresh for reading in findings.readings}
    measured = all(
        rule in taken for rule in measures_for(sort) if MEASURES[rule].required
    )
    complete = measured and any(findings.attested for findings in fresh)

    reason, bar, awaits_detector = "", _bar(history), False
    if bar:
        status = Status.DISQUALIFIED if bar.act is Act.DISQUALIFIED else Status.FAILED
        reason = bar.note
    elif disputed:
        status = Status.RECHECK
        reason = f"Two inspections disagree. One passed it: {disputed[0]}."
    elif cancels and (not fresh or not (complete or failures)):
        status, reason = Status.RECHECK, cancels[-1].note
    elif failures:
        asked = all(
            any(allowance.covers(reading) for allowance in allowances)
            for reading in failures
        )
        status = Status.WAIVER_PENDING if asked else Status.FAILED
    elif not complete:
        status = Status.UNCHECKED
    elif needs_detector:
        status, awaits_detector = Status.UNCHECKED, True
    else:
        status = Status.WAIVED if outside else Status.PASSED
    shown = [
        reading for reading in standing if reading.rule in MEASURES or reading.failed
    ]
    return Verdict(
        status, shown, failures, reason, bool(bar), measured, awaits_detector
    )


def _standing(looks: Sequence[Findings], fresh: Sequence[Findings]) -> list[Reading]:
    faulted = sorted({rule for findings in looks for rule in findings.faults})
    said = [(findings, reading) for findings in looks for reading in findings.readings]
    said += [
        (findings, Reading(rule, AT_FAULT if rule in findings.faults else 0, limit=0))
        for findings in looks
        for rule in faulted
        if findings.attested or rule in findings.faults
    ]
    replaced = {
        (id, reading.rule) for findings, reading in said for id in findings.supersedes
    }
    kept = [
        r
        for f, r in said
        if (f.id, r.rule) not in replaced and (r.failed or f in fresh)
    ]
    return list(dict.fromkeys(kept))


def _bar(history: Sequence[Findings]) -> Findings | None:
    rulings = [
        f
        for f in history
        if f.act in (Act.UNDECLARED_METAL, Act.DISQUALIFIED, Act.REINSTATED)
    ]
    return rulings[-1] if rulings and rulings[-1].act is not Act.REINSTATED else None
