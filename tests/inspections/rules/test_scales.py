import pytest

from inspections.rules.limits import Reading
from inspections.rules.scales import Doubt, doubt, reads_true, weighings_in_force
from inspections.rules.verdicts import Act, Findings


@pytest.mark.parametrize(
    ("shown", "good"), [(4979, False), (4980, True), (5020, True), (5021, False)]
)
def test_a_scale_may_be_two_hundredths_out(shown, good):
    assert reads_true(5000, shown) is good


def test_doubt_runs_from_one_good_check_to_the_next():
    assert doubt(10, [2, 6, 14, 20]) == Doubt(6, 14)
    assert doubt(10, []) == Doubt(0, None)


def weighed(id, *supersedes):
    return Findings(id, [Reading("weight_g", 3300, 3350)], supersedes=supersedes)


@pytest.mark.parametrize(
    ("later", "in_force"),
    [
        ([], {"a"}),
        ([Findings("b", attested=True, supersedes=["a"])], {"a"}),
        ([weighed("b", "a")], {"b"}),
        ([weighed("b")], {"a", "b"}),
        ([weighed("b", "a"), Findings("c", undoes="b")], {"a"}),
        ([Findings("r", act=Act.RECALLED)], set()),
        ([Findings("r", act=Act.RECALLED), weighed("b", "a", "r")], {"b"}),
    ],
)
def test_which_weights_are_in_force(later, in_force):
    assert weighings_in_force([weighed("a"), *later]) == in_force
