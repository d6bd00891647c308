import pytest

from games.rules.protests import Level, Remedy, Subject, at_a_break, bench, level_of
from league.rules.access import Rights, Role
from tests.games.rules.scorer import HOME, Scorer

STAFF = {
    "ref": [Role.REFEREE],
    "olga": [Role.OFFICIAL],
    "dee": [Role.DIRECTOR],
    "cal": [Role.COMMISSIONER],
}


def test_a_protest_climbs_from_official_to_director_to_commissioner_and_no_further():
    assert [level.above for level in Level] == [
        Level.DIRECTOR,
        Level.COMMISSIONER,
        None,
    ]


def test_an_appeal_begins_above_whoever_made_the_decision():
    assert {subject: subject.first_level for subject in Subject} == {
        "game": "official",
        "call": "official",
        "inspection": "director",
        "waiver": "commissioner",
    }


@pytest.mark.parametrize(
    ("remedy", "level"),
    [
        (Remedy.OVERTURN, Level.OFFICIAL),
        (Remedy.DISQUALIFY_FIGURE, Level.OFFICIAL),
        (Remedy.AMEND_SCORE, Level.DIRECTOR),
        (Remedy.DISQUALIFY_COACH, Level.DIRECTOR),
        (Remedy.SUSPEND, Level.COMMISSIONER),
    ],
)
def test_a_heavier_remedy_takes_a_higher_level(remedy, level):
    assert remedy.least_level is level


def test_staff_rule_at_their_own_level_but_not_on_their_own_game():
    def levels(coaches):
        return [
            level_of(Rights(frozenset([person]), STAFF), coaches) for person in STAFF
        ]

    assert levels(["ann", "bob"]) == [None, "official", "director", "commissioner"]
    assert levels(["ann", "dee"]) == [None, "official", None, "commissioner"]


@pytest.mark.parametrize(
    ("coaches", "least", "heard"),
    [
        (["ann"], Level.OFFICIAL, (Level.OFFICIAL, ["olga"])),
        (["olga"], Level.OFFICIAL, (Level.DIRECTOR, ["dee"])),
        (["dee"], Level.DIRECTOR, (Level.COMMISSIONER, ["cal"])),
        (["dee", "cal"], Level.DIRECTOR, (Level.COMMISSIONER, [])),
    ],
)
def test_a_case_passes_over_a_level_where_everyone_has_a_stake(coaches, least, heard):
    assert bench(Rights(holders=STAFF), coaches, least) == heard


def test_a_deputy_sits_for_a_commissioner_who_has_a_stake():
    rights = Rights(holders=STAFF | {"lou": [Role.DEPUTY]})
    assert bench(rights, ["cal"], Level.COMMISSIONER) == (Level.COMMISSIONER, ["lou"])


def test_a_call_is_reviewed_only_at_a_break():
    log = Scorer()
    for type, fields, reviewable in [
        ("toss", {"side": HOME, "choice": "receive"}, True),
        ("start", {"side": HOME}, False),
        ("end_period", {}, True),
        ("clock_start", {"clock": "play"}, True),
        ("clock_start", {}, False),
        ("suspend", {}, True),
        ("resume", {}, False),
        ("final_score", {"home": 7, "visitor": 0}, True),
    ]:
        log(type, **fields)
        assert at_a_break(log.game) == reviewable, type
