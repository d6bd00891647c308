import pytest

from games.rules.online.kick_charts import BadChart, read_charts
from games.rules.online.kicks import Resolver
from league.rules.rulebook import Base, Rulebook
from tournaments.rules.outcomes import Side

FUMBLE, PENALTY, THE_15, THE_20, THE_35, TOUCHBACK, LONG_GAIN, THE_1 = range(2, 10)
ALL_THE_WAY, SIXTY = 2, 3
RULES = Rulebook.built_in(Base.FOOTBALL_STRATEGY)


def chart(*results):
    return "\n".join(
        f"{total}\t{result}"
        for total, result in enumerate([*results, *[results[-1]] * 11][:11], 2)
    )


TEXTS = {
    "kickoff": chart("Fumble", "penalty", 15, 20, 35, "touchback", "Long  Gain", 1),
    "long_gain": chart("touchdown", 60),
    "field_goal": chart("miss", "1–12, 18-22", 30),
    "extra_point": chart("miss", "good"),
}


def kick(kind, *totals, **terms):
    dice = [(total // 2, total - total // 2) for total in totals]
    resolver = Resolver(Side.HOME, read_charts(TEXTS), RULES, iter(dice).__next__)
    outcome = getattr(resolver, kind)(**terms)
    assert outcome.rolls == dice
    return outcome


@pytest.mark.parametrize(
    ("totals", "result", "spot", "interpreted"),
    [
        ([THE_35], "returned", 35, False),
        ([TOUCHBACK], "touchback", None, False),
        ([LONG_GAIN, SIXTY], "returned", 60, False),
        ([PENALTY, THE_35], "returned", 25, False),
        ([PENALTY, THE_20], "returned", 10, False),
        ([PENALTY, THE_15], "returned", 8, False),
        ([PENALTY, THE_1], "returned", 1, False),
        ([PENALTY, TOUCHBACK], "returned", 15, False),
        ([PENALTY, PENALTY, THE_35], "returned", 35, False),
        ([PENALTY, PENALTY, PENALTY, THE_35], "returned", 35, False),
        ([FUMBLE, THE_35], "kept", 65, True),
        ([FUMBLE, FUMBLE, THE_35], "returned", 35, True),
        ([FUMBLE, LONG_GAIN, SIXTY], "kept", 40, True),
        ([FUMBLE, LONG_GAIN, ALL_THE_WAY], "kept", 20, True),
        ([PENALTY, LONG_GAIN, ALL_THE_WAY], "returned", 90, True),
        ([PENALTY, FUMBLE, THE_35], "kept", 75, True),
    ],
)
def test_kickoffs(totals, result, spot, interpreted):
    outcome = kick("kickoff", *totals)
    [(_, fields)] = outcome.events
    assert (fields["result"], fields.get("spot"), outcome.interpreted) == (
        result,
        spot,
        interpreted,
    )


def test_a_return_all_the_way_is_the_receivers_touchdown():
    assert kick("kickoff", LONG_GAIN, ALL_THE_WAY).events[1] == (
        "touchdown",
        {"side": "visitor"},
    )


def test_field_goals_and_extra_points_follow_their_charts():
    tries = [(2, 1), (3, 12), (3, 13), (3, 18), (4, 30), (4, 31)]
    good = [
        kick("field_goal", total, distance=yards).events[0][0] == "field_goal"
        for total, yards in tries
    ]
    assert good == [False, True, False, True, True, False]
    assert [kick("extra_point", total).events[0][1]["points"] for total in (2, 3)] == [
        0,
        1,
    ]


def test_a_punt_into_the_end_zone_is_a_touchback_unless_it_is_a_long_gain():
    assert (
        kick("punt", distance=40, yards=40, returned=30).events[0][1]["result"]
        == "touchback"
    )
    assert (
        kick("punt", SIXTY, distance=40, yards=45, long_gain=True).events[0][1]["spot"]
        == 60
    )
    assert kick("punt", distance=70, yards=40, returned=5).events[0][1]["spot"] == 35


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("kickoff", chart("fumble", "penalty"), "never end"),
        ("kickoff", chart(100), "“2\t100”"),
        ("kickoff", "2: 20", "total of 3"),
        ("long_gain", chart(5) + "\n7 9", "7 is there twice"),
        ("long_gain", "13: 5", "from 2 to 12"),
        ("field_goal", chart("20-10"), "spans like"),
        ("extra_point", chart("maybe"), "good or miss"),
    ],
)
def test_a_bad_chart_is_named(name, text, message):
    with pytest.raises(BadChart, match=message) as refusal:
        read_charts(TEXTS | {name: text})
    assert refusal.value.chart == name
