import pytest

from league.rules.rulebook import BadRulebook, Base, Rulebook
from league.rules.rulebook.amendments import differences, read_changes

RULES = Rulebook.built_in(Base.ADVANCED)


@pytest.mark.parametrize(
    ("key", "typed", "value"),
    [
        ("player.weight_g", "3,3 g", 3300),
        ("clock.quarter_minutes", " 8 ", 8),
        ("spot.kickoff", "99", 99),
        ("roster.max_figures", "23", 23),
        ("inspection.tudor_only", "yes", True),
        ("overtime.rule", "both_possess", "both_possess"),
    ],
)
def test_a_value_is_read_as_a_person_types_it(key, typed, value):
    assert read_changes(RULES, {key: typed, "points.touchdown": "6"}) == {key: value}


def test_an_allowance_for_the_scale_can_go_back_to_nothing():
    lenient = RULES.amended({"inspection.tolerance_g": 20})
    assert read_changes(lenient, {"inspection.tolerance_g": "0.00 g"}) == {"inspection.tolerance_g": 0}


def test_a_change_is_told_with_what_it_replaces():
    four_grams = RULES.amended({"player.weight_g": 4000, "inspection.tudor_only": True})
    assert [str(change) for change in differences(RULES, four_grams)] == [
        "Heaviest player, with platform and base: 4.00 g (was 3.35 g)",
        "Only Tudor parts are allowed: Yes (was No)",
    ]


@pytest.mark.parametrize(
    ("key", "typed", "why"),
    [
        ("player.weight_g", "heavy", "not a measurement in g"),
        ("player.weight_g", "0", "cannot be zero"),
        ("kit.balls", "7.5", "not a whole number"),
        ("downs.count", "four", "takes a whole number"),
        ("inspection.tudor_only", "maybe", "one of: yes, no"),
        ("spot.kickoff", "0", "from 1 to 99"),
        ("spot.kickoff", "100", "from 1 to 99"),
        ("kit.min_balls", "13", r"\(13\) cannot be more than .* \(12\)"),
        ("kit.balls", "5", r"\(6\) cannot be more than .* \(5\)"),
    ],
)
def test_a_value_that_makes_no_sense_is_refused_at_its_setting(key, typed, why):
    with pytest.raises(BadRulebook, match=why) as refusal:
        read_changes(RULES, {key: typed})
    assert refusal.value.key == key


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ({"player.shoe_size": "9"}, "no setting “player.shoe_size”"),
        ({"player.weight_g": "3.35"}, "Nothing would change"),
        ({"roster.max_figures": "22"}, "would need 23 figures but could hold only 22"),
    ],
)
def test_an_amendment_must_change_something_and_leave_a_legal_roster(typed, why):
    with pytest.raises(BadRulebook, match=why):
        read_changes(RULES, typed)


@pytest.mark.parametrize(
    "change", [{"downs.count": True}, {"downs.count": -1}, {"overtime.rule": "shootout"}]
)
def test_a_rulebook_holds_only_values_that_its_settings_allow(change):
    with pytest.raises(BadRulebook, match="will not do"):
        RULES.amended(change)


def test_football_strategy_has_no_use_for_the_rules_about_figures():
    assert Base.ADVANCED.unused == set()
    assert {"player.weight_g", "roster.max_figures"} <= Base.FOOTBALL_STRATEGY.unused
    assert "points.touchdown" not in Base.FOOTBALL_STRATEGY.unused
