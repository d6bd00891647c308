import pytest

from league.rules.access import Action, Rights, Role


def rights(me, small_club=False, **holders):
    return Rights(frozenset([me]), holders, small_club)


@pytest.mark.parametrize("action", Action)
def test_someone_with_no_role_and_no_stake_may_do_nothing(action):
    assert not rights("ann").may(action, ["dan"])


@pytest.mark.parametrize("action", Action)
def test_a_commissioner_may_do_everything_but_vote(action):
    may = rights("ann", ann=[Role.COMMISSIONER]).may(action)
    assert may == (action is not Action.VOTE)


def test_a_director_may_do_what_the_crew_may_but_not_what_the_committee_may():
    director = rights("ann", ann=[Role.DIRECTOR])
    assert director.may(Action.INSPECT)
    assert director.may(Action.ENTER_RESULT)
    assert (
        director.refusal(Action.DECIDE_WAIVER)
        == "Only a committee chair may decide a waiver."
    )


def test_roles_add_up():
    both = rights("ann", ann=[Role.OFFICIAL, Role.COMMITTEE_CHAIR])
    assert both.may(Action.INSPECT)
    assert both.may(Action.DECIDE_WAIVER)


def test_a_refusal_names_who_may():
    assert (
        rights("ann").refusal(Action.EDIT_ROSTER)
        == "Only an official or the team's coach may change a roster."
    )


@pytest.mark.parametrize(
    "action", [action for action in Action if action.value.impartial]
)
def test_nobody_decides_their_own_case_outside_a_small_club(action):
    assert "your own case" in rights("ann", ann=[Role.COMMISSIONER]).refusal(
        action, ["ann", "dan"]
    )
    assert rights("ann", small_club=True, ann=[Role.COMMISSIONER]).may(
        action, ["ann", "dan"]
    )
    assert not rights("ann", small_club=True).may(action, ["ann", "dan"])


def test_a_deputy_decides_only_when_the_decider_has_a_stake():
    deputy = rights("lou", lou=[Role.DEPUTY], ann=[Role.COMMISSIONER])
    assert deputy.may(Action.RULE, ["ann", "dan"])
    assert not deputy.may(Action.RULE, ["zoe", "dan"])
    assert not deputy.may(Action.RULE, ["ann", "lou"])
    assert not deputy.may(Action.DRAW, ["ann"])


def test_a_coach_keeps_their_own_roster_and_asks_for_waivers_but_decides_nothing():
    own, other = (rights("ann").allowed([coach]) for coach in ("ann", "dan"))
    assert (
        own["edit_roster"],
        own["request_waiver"],
        own["inspect"],
        own["decide_waiver"],
    ) == (
        True,
        True,
        False,
        False,
    )
    assert not any(other.values())


def test_the_committee_discusses_a_waiver_and_its_chair_decides():
    member, chair = (
        rights("ann", ann=[role]) for role in (Role.COMMITTEE, Role.COMMITTEE_CHAIR)
    )
    assert (member.may(Action.DISCUSS), member.may(Action.DECIDE_WAIVER)) == (
        True,
        False,
    )
    assert (chair.may(Action.DISCUSS), chair.may(Action.DECIDE_WAIVER)) == (True, True)
