import pytest

from league.errors import Conflict, Forbidden
from league.queries.votes import tally
from league.rules.access import Role
from league.services.committee import committee
from league.services.committee.votes import cast_vote
from league.services.people.roles import grant_role, revoke_role
from tests.support.club import Member
from tests.support.trail import audit_says
from tournaments.services.committee import ask_for_feedback
from tournaments.services.roles import appoint


def titles(member, club):
    return [
        row["title"]
        for row in member.api.get(f"leagues/{club.league.id}/matters/")["results"]
    ]


def test_an_answer_is_published_without_the_askers_name_or_the_discussion(club, client):
    asker, chair = club.member("Shy Coach"), club.committee_chair
    question = committee.ask_question(
        asker.actor, club.league, "Decals", "Do they count?"
    )
    committee.comment(chair.actor, question, "Between ourselves, hardly")
    assert titles(Member(), club) == titles(club.director, club) == []
    assert "Question: Decals" in chair.pages.get("/").text
    committee.conclude(chair.actor, question, "They are weighed too")
    page = client.get(question.get_absolute_url()).text
    assert "They are weighed too" in page
    assert "Shy Coach" not in page
    assert "Between ourselves" not in page
    assert "They are weighed too" in asker.notices("question_closed")[0]
    assert (
        "Decals" in client.get(f"/leagues/{club.league.id}/committee/?q=WEIGHED").text
    )
    assert (
        "Decals" not in client.get(f"/leagues/{club.league.id}/committee/?q=putty").text
    )
    with pytest.raises(Conflict, match="already answered"):
        committee.conclude(chair.actor, question, "Or not")


def test_feedback_goes_from_the_director_through_the_committee_to_the_commissioner(
    club,
):
    event, director, chair = club.event(2), club.member("Walt"), club.committee_chair
    appoint(event.actor, event.tournament, director.person, Role.DIRECTOR)
    with pytest.raises(Conflict, match="nothing to ask about"):
        ask_for_feedback(chair.actor, event.tournament, "Well?")
    event.draw()
    event.play_out()
    feedback = ask_for_feedback(chair.actor, event.tournament, "Well?")
    assert "Give your feedback" in director.pages.get("/").text
    committee.comment(director.actor, feedback, "We need a second gauge")
    assert "Give your feedback" not in director.pages.get("/").text
    committee.conclude(chair.actor, feedback, "Buy a gauge, and find Walt a helper")
    assert "Report: How did Open go?" in club.commissioner.pages.get("/").text
    assert (
        club.league.matters.get(kind="report").text
        == "Buy a gauge, and find Walt a helper"
    )
    assert "helper" not in str(director.api.get(f"leagues/{club.league.id}/matters/"))
    assert titles(event.coaches[1], club) == []


def unseat(club, member):
    revoke_role(club.commissioner.actor, member.person.league_roles.get())


def test_a_removed_member_no_longer_follows_what_they_raised(club):
    member, chair = club.committee, club.committee_chair
    proposal = committee.propose(member.actor, club.league, "Decals", "Allow them.", {})
    report = committee.send_report(member.actor, club.league, "Gauges", "We need two.")
    unseat(club, member)
    for matter in (proposal, report):
        committee.comment(chair.actor, matter, "Between ourselves")
        assert (
            "Between ourselves" not in member.pages.get(matter.get_absolute_url()).text
        )
        assert member.api.send("get", f"matters/{matter.id}/comments/").status_code in (
            403,
            404,
        )
        committee.conclude(club.commissioner.actor, matter, "Not now")
    assert titles(member, club) == ["Decals"]
    assert member.notices("comment") == member.notices("report_closed") == []
    assert len(member.notices("proposal_closed")) == 1


def test_members_vote_change_and_withdraw_and_the_commissioner_sees_the_tally(club):
    member, chair, boss = club.committee, club.committee_chair, club.commissioner
    proposal = committee.propose(member.actor, club.league, "Decals", "Allow them.", {})
    address = proposal.get_absolute_url()
    assert "Proposal: Decals" in member.pages.get("/").text
    assert (
        chair.api.post(f"matters/{proposal.id}/vote/", in_favor=False).json()["own"]
        is False
    )
    for vote, count in (
        ("against", "0 for, 2 against"),
        ("none", "0 for, 1 against"),
        ("for", "1 for, 1"),
    ):
        member.pages.post(f"{address}vote/", {"in_favor": vote})
        for page in ("", "adopt/", "answer/"):
            assert count in boss.pages.get(address + page).text
    assert "Proposal: Decals" not in member.pages.get("/").text
    assert "1 for" not in club.director.pages.get(address).text
    assert not audit_says(club.league, "against")


def test_only_seated_members_count_and_closing_fixes_the_votes(club):
    member, chair, boss = club.committee, club.committee_chair, club.commissioner
    club.member("Slow", Role.COMMITTEE)
    proposal = committee.propose(member.actor, club.league, "Decals", "Allow them.", {})

    def names():
        votes = boss.api.get(f"matters/{proposal.id}/votes/")
        return [
            [voter["name"] for voter in votes[side]]
            for side in ("in_favor", "against", "not_voted")
        ]

    for voter in (member, chair):
        cast_vote(voter.actor, proposal, in_favor=True)
    unseat(club, member)
    assert names() == [["Committee Chair"], [], ["Slow"]]
    committee.conclude(boss.actor, proposal, "Not now")
    with pytest.raises(Conflict, match="already declined"):
        cast_vote(chair.actor, proposal, None)
    with pytest.raises(Conflict, match="Only a proposal"):
        cast_vote(
            chair.actor,
            committee.ask_question(boss.actor, club.league, "Why?", "Tell me."),
            True,
        )
    unseat(club, chair)
    assert names() == [["Committee Chair"], [], []]


def test_a_commissioner_votes_only_from_a_seat_on_the_committee(club):
    boss = club.commissioner
    proposal = committee.propose(boss.actor, club.league, "Decals", "Allow them.", {})
    assert "Vote for" not in boss.pages.get(proposal.get_absolute_url()).text
    with pytest.raises(Forbidden):
        cast_vote(boss.actor, proposal, in_favor=True)
    seat = grant_role(boss.actor, club.league, boss.person, Role.COMMITTEE)
    cast_vote(boss.actor, proposal, in_favor=True)
    assert tally(boss.actor, proposal).in_favor == [boss.person]
    revoke_role(boss.actor, seat)
    assert tally(boss.actor, proposal).in_favor == []


def test_adopting_asks_about_tournaments_only_if_there_are_any(club):
    boss = club.commissioner
    proposal = committee.propose(boss.actor, club.league, "Decals", "Allow them.", {})
    address = f"{proposal.get_absolute_url()}adopt/"
    assert "change over" not in boss.pages.get(address).text
    club.event()
    assert "change over" in boss.pages.get(address).text
