"""A scale's check with a test weight, and the weights that a failure puts in doubt."""

from collections.abc import Sequence
from dataclasses import dataclass

from inspections.rules.catalogue import WEIGHT
from inspections.rules.verdicts import Act, Findings

# A weight that names no scale was taken on this one.
MAIN_SCALE = "Main scale"
# Two steps of a scale that reads to a hundredth of a gram.
TOLERANCE_MG = 20


def reads_true(test_mg: int, shown_mg: int) -> bool:
    return abs(shown_mg - test_mg) <= TOLERANCE_MG


@dataclass(frozen=True)
class Doubt:
    """The places in the order of saving between which a scale cannot be trusted."""

    after: int
    # None while it has not passed again.
    before: int | None


def doubt(failed: int, passed: Sequence[int]) -> Doubt:
    """From the good check before the failed one to the good check after it.

    It goes on past the failure, since a tablet may send its weights late.
    """
    earlier = [place for place in passed if place < failed]
    later = [place for place in passed if place > failed]
    return Doubt(max(earlier, default=0), min(later, default=None))


def weighings_in_force(history: Sequence[Findings]) -> set[str]:
    """The ids of the weights that have not been undone, replaced or called back."""
    undone = {findings.undoes for findings in history}
    cancels = {f.id for f in history if f.act in (Act.RECALLED, Act.REINSTATED)}
    weighings = [f for f in history if _has_weight(f) and f.id not in undone]
    replaced = {id for findings in weighings for id in findings.supersedes}
    return {
        findings.id
        for findings in weighings
        if findings.id not in replaced and cancels.issubset(findings.supersedes)
    }


def _has_weight(findings: Findings) -> bool:
    return any(reading.rule == WEIGHT for reading in findings.readings)
