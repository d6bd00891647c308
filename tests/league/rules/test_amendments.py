import pytest

from league.rules.rulebook import SETTINGS, BadRulebook, Base, Rulebook
from league.rules.rulebook.amendments import differences, read_changes
from league.rules.rulebook.bounds import check_bounds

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
    assert read_changes(lenient, {"inspection.tolerance_g": "0.00 g"}) == {
        "inspection.tolerance_g": 0
    }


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
        ("player.weight_g", "999999", "from 0.67 g to 16.75 g, not 999999.00 g"),
        ("player.weight_g", "33.5", "from 0.67 g to 16.75 g"),
        ("player.weight_g", "0.335", "from 0.67 g to 16.75 g"),
        ("player.height_mm", "0", "from 7 mm to 195 mm"),
        ("inspection.tolerance_g", "5", "at most 1.00 g"),
        ("special.min_model_year", "70", "from 1900 to 2100"),
        ("downs.yards", "100", "at most 99"),
        ("points.safety", "22", "at most 10"),
        ("action.kick_s", "500", "at most 60"),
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
    "change",
    [{"downs.count": True}, {"downs.count": -1}, {"overtime.rule": "shootout"}],
)
def test_a_rulebook_holds_only_values_that_its_settings_allow(change):
    with pytest.raises(BadRulebook, match="will not do"):
        RULES.amended(change)


@pytest.mark.parametrize("base", Base)
def test_every_number_has_room_for_its_usual_value_and_none_for_the_largest(
    base,
):
    numbers = {
        key: value
        for key, value in Rulebook.built_in(base).values.items()
        if type(value) is int
    }
    for key, usual in numbers.items():
        check_bounds(SETTINGS[key], usual)
        with pytest.raises(BadRulebook, match="must be"):
            read_changes(RULES, {key: "999999" if SETTINGS[key].unit else "999"})


def test_an_absurd_value_stored_earlier_still_reads_and_blocks_no_other_change():
    absurd = RULES.amended({"player.weight_g": 999_999_000})
    assert read_changes(absurd, {"downs.count": "3"}) == {"downs.count": 3}


def test_football_strategy_has_no_use_for_the_rules_about_figures():
    assert "strategy.play_s" in Base.ADVANCED.unused - Base.FOOTBALL_STRATEGY.unused
    assert "player.weight_g" not in Base.ADVANCED.unused
    assert {"player.weight_g", "roster.max_figures"} <= Base.FOOTBALL_STRATEGY.unused
    assert "points.touchdown" not in Base.FOOTBALL_STRATEGY.unused
