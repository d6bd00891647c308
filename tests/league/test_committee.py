import pytest

from league.errors import Conflict
from league.rules.access import Role
from league.services import committee
from tests.support.club import Member
from tournaments.services.committee import ask_for_feedback
from tournaments.services.roles import appoint


def titles(member, club):
    return [row["title"] for row in member.api.get(f"leagues/{club.league.id}/matters/")["results"]]


def test_an_answer_is_published_without_the_askers_name_or_the_discussion(club, client):
    asker, chair = club.member("Shy Coach"), club.committee_chair
    question = committee.ask_question(asker.actor, club.league, "Decals", "Do they count?")
    committee.comment(chair.actor, question, "Between ourselves, hardly")
    assert titles(Member(), club) == titles(club.director, club) == []
    assert "Question: Decals" in chair.pages.get("/").text
    committee.conclude(chair.actor, question, "They are weighed too")
    page = client.get(question.get_absolute_url()).text
    assert "They are weighed too" in page
    assert "Shy Coach" not in page
    assert "Between ourselves" not in page
    assert "They are weighed too" in asker.notices("question_closed")[0]
    assert "Decals" in client.get(f"/leagues/{club.league.id}/committee/?q=WEIGHED").text
    assert "Decals" not in client.get(f"/leagues/{club.league.id}/committee/?q=putty").text
    with pytest.raises(Conflict, match="already answered"):
        committee.conclude(chair.actor, question, "Or not")


def test_feedback_goes_from_the_director_through_the_committee_to_the_commissioner(club):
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
    assert club.league.matters.get(kind="report").text == "Buy a gauge, and find Walt a helper"
    assert "helper" not in str(director.api.get(f"leagues/{club.league.id}/matters/"))
    assert titles(event.coaches[1], club) == []
