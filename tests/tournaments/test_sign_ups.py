"""Signing up with no account, and inviting everyone."""

import re

import pytest

from league.errors import NotFound, TooMany
from league.models import Email, Invitation
from league.queries.invitations import invited_person
from league.rules.access import Role
from league.services.people.people import add_person
from league.services.people.roles import grant_role
from tests.support.club import Member
from tournaments.services.entries.entries import add_entry
from tournaments.services.entries.invitations import cancel_invitations, invite_everyone
from tournaments.services.entries.sign_ups import sign_up
from tournaments.services.roles import appoint

ANN = {"coach_name": "Ann Vale", "email": "ann@example.org"}


@pytest.fixture
def tournament(club):
    return club.event(registration="anyone").tournament


def post(tournament, **fields):
    address = f"/tournaments/{tournament.id}/sign-up/"
    return Member().pages.post(address, ANN | fields, follow=True).text


def token_in(text):
    return re.search(r"/([0-9a-f]{40})/", text)[1]


def test_a_coach_signs_up_and_finishes_the_account_from_the_email(tournament, settings):
    settings.MAIL_ENABLED = True
    page = post(tournament)
    body = Email.objects.get(to="ann@example.org").body
    assert "Ann Vale is registered. A link" in page
    assert token_in(body) not in page
    assert "Ann" not in body
    assert tournament.entries.get().coach.account is None
    link = re.search(r"http\S+", body)[0]
    Member().pages.post(link, {"email": ANN["email"], "password": "a long phrase"})
    assert tournament.entries.get().coach.account.email == ANN["email"]


def test_with_no_mail_server_nobody_is_given_a_link(tournament, settings):
    settings.MAIL_ENABLED = False
    assert "a sign-in card or an invitation" in post(tournament)
    assert (tournament.entries.count(), Invitation.objects.count()) == (1, 0)


def test_a_members_name_and_address_reach_nothing_of_theirs(club, tournament, settings):
    settings.MAIL_ENABLED = True
    real = club.director.person
    known = post(tournament, coach_name=real.name, email=real.email)
    assert f"{real.name} is registered. A link" in known
    coach = tournament.entries.get().coach
    assert (coach == real, coach.account) == (False, None)
    assert not coach.league_roles.exists()


def test_a_sign_ups_link_never_carries_a_role(club, tournament, settings):
    settings.MAIL_ENABLED = True
    entry = sign_up(tournament, "hall", **ANN)
    token = token_in(Email.objects.get(to=ANN["email"]).body)
    appoint(club.commissioner.actor, tournament, entry.coach, Role.OFFICIAL)
    with pytest.raises(NotFound):
        invited_person(token)


def test_a_second_sign_up_is_refused_whatever_the_address(club, tournament):
    post(tournament, name="Tin Titans")
    for email in (ANN["email"], "other@example.org"):
        assert "already signed up, with the team Tin Titans" in post(
            tournament, email=email
        )
    assert club.league.people.filter(name="Ann Vale").count() == 1


@pytest.mark.parametrize(
    ("details", "status"),
    [
        ({"registration": "members"}, 403),
        ({"registration": "closed"}, 403),
        ({"registration": "anyone", "public": False}, 404),
    ],
)
def test_only_an_event_open_to_anyone_takes_sign_ups(club, details, status):
    address = f"tournaments/{club.event(**details).tournament.id}/sign-ups/"
    assert Member().api.post(address, **ANN).status_code == status


def test_a_hall_shares_a_network_address_but_a_mailbox_is_spared(
    tournament, monkeypatch
):
    monkeypatch.setattr("league.services.limits.time", lambda: 0)
    for number in range(120):
        sign_up(tournament, "hall", f"Coach {number}", f"c{number // 5}@example.org")
    with pytest.raises(TooMany, match=r"to sign up\. Wait"):
        sign_up(tournament, "hall", **ANN)
    with pytest.raises(TooMany, match="with this email address"):
        sign_up(tournament, "home", "Sixth", "c0@example.org")
    assert tournament.entries.count() == 120


@pytest.fixture
def listed(club, tournament):
    boss = club.commissioner.actor
    ann = add_person(boss, club.league, "Ann", "ann@example.org")
    joe = add_person(boss, club.league, "Joe")
    milo = add_person(boss, club.league, "Milo Banda", guardian=joe)
    chair = add_person(boss, club.league, "Ruth", "ruth@example.org")
    grant_role(boss, club.league, chair, Role.COMMITTEE_CHAIR)
    for number, coach in enumerate((ann, milo, chair, club.referee.person)):
        add_entry(boss, tournament, f"Team {number}", coach)
    return tournament


def test_cards_go_to_those_whom_email_did_not_reach(club, listed, settings):
    settings.MAIL_ENABLED = True
    ann, joe, ruth = invite_everyone(club.director.actor, listed, by_email=True)
    assert "has no email address" in joe.problem
    assert "a commissioner must invite them" in ruth.problem
    page = club.director.pages.post(f"/tournaments/{listed.id}/invitations/").text
    assert page.count('class="qr"') == 1
    assert invited_person(token_in(page)).name == "Joe"
    assert invited_person(token_in(ann.link)).name == "Ann"


def test_inviting_again_or_canceling_ends_the_old_links(club, listed):
    boss = club.commissioner.actor
    first = invite_everyone(boss, listed, by_email=False)
    assert invite_everyone(boss, listed, by_email=False) == []
    assert len(invite_everyone(boss, listed, by_email=False, again=True)) == 3
    with pytest.raises(NotFound):
        invited_person(token_in(first[0].link))
    cancel_invitations(boss, listed)
    assert not Invitation.objects.exists()
