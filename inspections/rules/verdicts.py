"""Whether a figure may play, from its inspections and waivers."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from enum import StrEnum

from inspections.rules.limits import WEIGHT, Reading


class Status(StrEnum):
    UNCHECKED = "unchecked"
    PASSED = "passed"
    FAILED = "failed"
    WAIVER_PENDING = "waiver_pending"
    WAIVED = "waived"
    RECHECK = "recheck"
    WITHDRAWN = "withdrawn"

    @property
    def label(self) -> str:
        return self.value.replace("_", " ")


@dataclass(frozen=True)
class Findings:
    """One inspection. `attested` is the official's word that all else is in order."""

    readings: Sequence[Reading]
    attested: bool
    cancels: bool = False


@dataclass(frozen=True)
class Allowance:
    """A waiver that is granted, or still asked for."""

    rule: str
    value: int
    granted: bool

    def covers(self, reading: Reading) -> bool:
        return reading.rule == self.rule and reading.value <= self.value


@dataclass(frozen=True)
class Verdict:
    status: Status
    # The latest reading under each rule.
    readings: Sequence[Reading] = ()
    # Those over their limit with no granted waiver.
    failures: Sequence[Reading] = ()

    @property
    def eligible(self) -> bool:
        return self.status in (Status.PASSED, Status.WAIVED)


def verdict(history: Sequence[Findings], allowances: Collection[Allowance]) -> Verdict:
    """A failed reading stands until that same thing is measured again."""
    latest = {reading.rule: reading for findings in history for reading in findings.readings}
    over = [reading for reading in latest.values() if reading.failed]
    failures = [r for r in over if not any(a.granted and a.covers(r) for a in allowances)]
    if history and history[-1].cancels:
        status = Status.RECHECK
    elif failures:
        asked = all(any(allowance.covers(reading) for allowance in allowances) for reading in failures)
        status = Status.WAIVER_PENDING if asked else Status.FAILED
    elif WEIGHT not in latest or not any(findings.attested for findings in history):
        status = Status.UNCHECKED
    else:
        status = Status.WAIVED if over else Status.PASSED
    return Verdict(status, list(latest.values()), failures)
