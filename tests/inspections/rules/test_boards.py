import pytest

from inspections.rules.boards import Part, board_fault
from inspections.rules.catalogue import Gear
from inspections.rules.limits import AT_FAULT, Reading
from inspections.rules.verdicts import Status, Verdict

UNCHECKED, PASSED = Verdict(Status.UNCHECKED), Verdict(Status.PASSED)
FAILED = Verdict(Status.FAILED, failures=[Reading("controls", AT_FAULT, limit=0)])
BROKEN = "Failed inspection: No switch or no tuning knob."
GONE = "Taken out of use."


def board(verdict, in_use=True):
    return Part(Gear.BOARD, verdict, in_use)


def motor(verdict, in_use=True):
    return Part(Gear.MOTOR, verdict, in_use)


@pytest.mark.parametrize(
    ("parts", "fault"),
    [
        ([board(UNCHECKED)], ""),
        ([board(FAILED)], BROKEN),
        ([board(PASSED), motor(FAILED)], BROKEN),
        ([board(PASSED), motor(FAILED, in_use=False)], ""),
        ([motor(FAILED, in_use=False)], ""),
        ([board(FAILED, in_use=False)], GONE),
        ([board(PASSED, in_use=False), motor(PASSED)], GONE),
        (
            [board(FAILED, in_use=False), board(UNCHECKED)],
            "Its replacement has not passed inspection yet.",
        ),
        ([board(FAILED, in_use=False), board(PASSED)], ""),
        ([board(UNCHECKED, in_use=False), board(UNCHECKED)], ""),
    ],
)
def test_a_board_is_out_while_it_fails_or_is_gone(parts, fault):
    assert board_fault(parts) == fault
