import pytest

from games.rules.reference.articles import reference
from games.rules.sheets.events import OutOfTurn
from tests.games.rules.scorer import ADVANCED, HOME, VISITOR, Scorer


def test_a_figure_that_drops_ballast_plays_on_unless_the_rulebook_bars_it():
    lenient, strict = Scorer(), Scorer(ADVANCED.amended({"ballast.disqualifies": True}))
    for log in (lenient, strict):
        log("fallen_ballast", HOME, figure="22")
        log("run", VISITOR, yards=3, figure="22")
    lenient("touchdown", HOME, figure="22")
    with pytest.raises(OutOfTurn, match="22 dropped ballast"):
        strict("touchdown", HOME, figure="22")
    with pytest.raises(OutOfTurn, match="22 dropped ballast"):
        strict("run", VISITOR, yards=1, tackler="22")


@pytest.mark.parametrize("front_only", [False, True])
def test_the_reference_defines_a_tackle_as_the_rulebook_does(front_only):
    entries = reference(ADVANCED.amended({"tackle.front_only": front_only}))
    assert (
        "front" in next(entry.text for entry in entries if entry.title == "Tackle")
    ) == front_only
