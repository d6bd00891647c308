import pytest

from league.models import Edition
from league.rules.rulebook import BadRulebook, Base, Rulebook


def test_a_tournament_pins_the_latest_edition_and_keeps_it(club):
    old = club.event().tournament
    Edition.objects.create(league=club.league, base=Base.ADVANCED, number=2, values={"player.weight_g": 3300})
    new = club.event().tournament
    old.refresh_from_db()
    assert (old.rules.number("player.weight_g"), new.rules.number("player.weight_g")) == (3350, 3300)
    assert new.rules.number("roster.max_figures") == 53


def test_an_edition_never_changes(club):
    with pytest.raises(TypeError, match="never changed"):
        club.league.editions.first().save()


@pytest.mark.parametrize("change", [{"player.mass": 1}, {"player.weight_g": "3.3"}, {"player.weight_g": -1}])
def test_an_amendment_must_fit_its_setting(change):
    with pytest.raises(BadRulebook):
        Rulebook.built_in(Base.ADVANCED).amended(change)


def test_football_strategy_events_have_no_inspection(club):
    made = club.commissioner.api.post(
        f"leagues/{club.league.id}/tournaments/", name="Online", rulebook="football_strategy"
    )
    assert made.json()["inspection_required"] is False
