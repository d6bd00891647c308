"""The form for a correction starts from the result that stands."""

import pytest

from games.services.results.results import submit_result
from tests.support.forms import OpenForm
from tournaments.rules.outcomes import played

QUARTERS = ((7, 0), (0, 7), (7, 0), (7, 0))


@pytest.fixture
def correct(club):
    event = club.event(2)
    event.draw("round_robin")
    [game] = event.matches()
    submit_result(event.actor, game, played(21, 7, QUARTERS))

    def correct(**typed):
        """The new result, or else the form's errors."""
        form = OpenForm(club.commissioner, f"{game.get_absolute_url()}score/")
        preview = form.send(reason="A slip.", **typed)
        if preview.errors:
            return preview.errors
        assert preview.send() is None
        return event.matches()[0].result

    return correct


def test_one_changed_quarter_keeps_the_others_and_gives_the_total(correct):
    result = correct(visitor_4th="3")
    assert (result.home_score, result.visitor_score) == (21, 10)
    assert result.outcome.quarters == (*QUARTERS[:3], (7, 3))


def test_a_new_total_does_not_silently_drop_the_quarters(correct):
    assert "quarters" in correct(home_score="28")


def test_it_can_become_a_forfeit_without_clearing_the_boxes(correct):
    result = correct(forfeit="home")
    assert (result.kind, result.home_score, result.visitor_score) == ("forfeit", 0, 7)
