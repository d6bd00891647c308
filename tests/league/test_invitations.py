import pytest
from django.utils import timezone

from league.errors import Conflict, Forbidden, NotFound
from league.models import Actor, Email, Invitation
from league.rules.access import Role
from league.services.accounts.accounts import vouch_for
from league.services.people.invitations import accept_invitation, invite
from league.services.people.people import add_person, update_person
from league.services.people.roles import grant_role, revoke_role
from tournaments.services.roles import appoint, invite_to


@pytest.fixture
def ann(club):
    return add_person(club.commissioner.actor, club.league, "Ann", "ann@example.org")


def accept(link, email="taker@example.org"):
    return accept_invitation(Actor(vouch_for(email)), link.split("/")[-2])


def test_an_invitation_links_one_person_once(club, ann):
    link = invite(club.commissioner.actor, ann)
    assert accept(link).account.email == "taker@example.org"
    with pytest.raises(NotFound):
        accept(link, "second@example.org")
    with pytest.raises(Conflict, match="already has an account"):
        invite(club.commissioner.actor, ann)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda actor, person: Invitation.objects.update(expires_at=timezone.now()),
        lambda actor, person: invite(actor, person),
        lambda actor, person: update_person(actor, person, email="right@example.org"),
    ],
    ids=["expired", "replaced", "sent to the wrong address"],
)
def test_a_spoiled_invitation_opens_nothing(club, ann, spoil):
    link = invite(club.commissioner.actor, ann)
    spoil(club.commissioner.actor, ann)
    with pytest.raises(NotFound):
        accept(link)


def test_an_invitation_by_email_needs_a_mail_server(club, ann, settings):
    with pytest.raises(Conflict, match="Copy a link"):
        invite(club.commissioner.actor, ann, by_email=True)
    settings.MAIL_ENABLED = True
    link = invite(club.commissioner.actor, ann, by_email=True)
    assert link in Email.objects.get(to="ann@example.org").body


def test_a_director_cannot_invite_their_way_into_a_higher_role(club, ann):
    tournament = club.event().tournament
    link = invite_to(club.director.actor, tournament, ann)
    grant_role(club.commissioner.actor, club.league, ann, Role.COMMITTEE_CHAIR)
    with pytest.raises(NotFound):
        accept(link)
    with pytest.raises(Forbidden, match="a commissioner must invite"):
        invite_to(club.director.actor, tournament, ann)


def test_a_directors_invitation_outlasts_a_role_that_they_give(club, ann):
    tournament = club.event().tournament
    link = invite_to(club.director.actor, tournament, ann)
    appoint(club.director.actor, tournament, ann, Role.REFEREE)
    assert accept(link) == ann


def test_links_die_with_the_role_that_issued_them(club, ann):
    second = club.member("Second", Role.COMMISSIONER)
    link = invite(second.actor, ann)
    revoke_role(club.commissioner.actor, second.person.league_roles.get())
    with pytest.raises(NotFound):
        accept(link)


def test_correcting_an_address_sends_the_waiting_invitation_only_there(
    club, ann, settings
):
    settings.MAIL_ENABLED = True
    actor = club.commissioner.actor
    grant_role(actor, club.league, ann, Role.REFEREE)
    invite(actor, ann, by_email=True)
    update_person(actor, ann, email="right@example.org")
    assert [email.to for email in Email.objects.all()] == ["right@example.org"] * 2
    assert accept(Email.objects.get(notice=None).body.split("\n\n")[1]) == ann


def test_no_mail_delivers_a_link_that_was_replaced(club, ann, settings):
    settings.MAIL_ENABLED = True
    invite(club.commissioner.actor, ann, by_email=True)
    invite(club.commissioner.actor, ann)
    assert not Email.objects.exists()
