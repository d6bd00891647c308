import pytest

from boardtime.privacy.anonymizing import anonymize
from boardtime.privacy.renaming import change_person
from games.services.results.results import submit_result
from league.errors import Conflict, Forbidden, Invalid
from league.models import Actor, Notice
from league.rules.words import short_name
from league.services.accounts.accounts import vouch_for
from league.services.imports import Import
from league.services.notices.notices import notify
from league.services.people.invitations import invite
from league.services.people.people import add_person
from tests.support.club import Member
from tests.support.trail import audit_says, typed
from tournaments.rules.outcomes import played
from tournaments.services.entries.entries import add_entry, register
from tournaments.services.entries.imports import import_entries


@pytest.mark.parametrize(
    ("name", "short"),
    [
        ("Maya Rivera", "Maya R."),
        ("Maya de la Cruz", "Maya C."),
        ("Rivera, Maya", "Maya R."),
        ("Sam Rivera, Jr.", "Sam R."),
        ("Maya R", "Maya R"),
        ("Maya", "Maya"),
    ],
)
def test_a_short_name_is_a_first_name_and_an_initial(name, short):
    assert short_name(name) == short


def test_a_parent_registers_two_children_and_acts_for_them(club):
    event, parent = club.event(1, registration="anyone"), club.member("Ana Rivera")
    address = f"/tournaments/{event.tournament.id}/register/"
    for team, child in [("Comets", "Maya Rivera"), ("Meteors", "Leo Rivera")]:
        assert (
            parent.pages.post(address, {"name": team, "child": child}).status_code
            == 302
        )
    event.draw("round_robin")
    (match,) = event.matches(
        home__name__in=["T1", "Comets"], visitor__name__in=["T1", "Comets"]
    )
    reply = parent.api.post(
        f"matches/{match.id}/result/", home_score=7, visitor_score=0
    )
    assert reply.json()["status"] == "reported"
    assert club.league.audit.first().actor_name == f"{parent.account} for Maya R."


def test_no_public_page_or_reply_gives_a_childs_full_name(club):
    event = club.event(1, registration="anyone")
    entry = register(
        club.member("Ana Smith").actor, event.tournament, "Comets", child="Maya Rivera"
    )
    event.draw()
    match, tournament = event.matches()[0], event.tournament.id
    paths = [
        f"/tournaments/{tournament}/teams/",
        f"/teams/{entry.id}/",
        f"/teams/{entry.id}/history/",
    ]
    paths += [
        f"/api/v1/tournaments/{tournament}/entries/",
        f"/api/v1/matches/{match.id}/game/",
    ]
    for path in paths:
        text = Member().pages.get(path).text
        assert ("Maya R." in text, "Rivera" in text) == (True, False), path


def test_a_team_named_after_its_coach_is_shortened_when_the_coach_is_marked_a_child(
    club,
):
    event, actor = club.event(), club.commissioner.actor
    import_entries(actor, event.tournament, Import("Maya Rivera\nMaya Roth"))
    for person in club.league.people.filter(name__startswith="Maya"):
        change_person(actor, person, child=True)
    assert [entry.name for entry in event.tournament.entries.all()] == [
        "Maya R.",
        "Maya R. (2)",
    ]
    assert (
        import_entries(
            actor, event.tournament, Import("Maya Rivera\nMaya Roth")
        ).unchanged
        == 2
    )
    person.refresh_from_db()
    with pytest.raises(Invalid, match="leave out a child's full name"):
        add_entry(actor, club.event().tournament, "maya roth's Rockets", person)


def test_the_desk_adds_a_child_with_no_email_under_a_new_guardian(club):
    event = club.event()
    fields = {
        "name": "Comets",
        "person_name": "Maya Rivera",
        "person_guardian": "Ana Rivera",
    }
    club.commissioner.pages.post(
        f"/tournaments/{event.tournament.id}/teams/new/",
        fields | {"person_email": "ana@example.org"},
    )
    child = event.tournament.entries.get().coach
    assert (child.child, child.email, child.guardian.email) == (
        True,
        "",
        "ana@example.org",
    )
    with pytest.raises(Conflict, match="A guardian signs in"):
        invite(club.commissioner.actor, child)
    assert child in Actor(vouch_for("ana@example.org")).people()


def test_a_child_who_has_grown_up_leaves_the_guardians_account(club):
    parent = club.member("Ana Rivera")
    child = add_person(parent.actor, club.league, "Maya Rivera", guardian=parent.person)
    child = change_person(club.commissioner.actor, child, guardian=None, child=False)
    assert (child.unclaimed, str(child), list(parent.actor.people())) == (
        True,
        "Maya Rivera",
        [parent.person],
    )


def test_nobody_makes_themselves_or_another_the_guardian_of_a_stranger(club):
    parent, other = club.member("Ana"), club.member("Bo")
    with pytest.raises(Forbidden):
        add_person(other.actor, club.league, "Maya", guardian=parent.person)
    with pytest.raises(Conflict, match="their own account"):
        change_person(club.commissioner.actor, other.person, guardian=parent.person)


@pytest.mark.parametrize("team", ["Amy Marsh Aces", "Marsh, Amy", "amy j. marsh XI"])
def test_a_middle_name_hides_no_childs_name(club, team):
    event = club.event(registration="anyone")
    with pytest.raises(Invalid, match="full name"):
        register(
            club.member("Ana Marsh").actor,
            event.tournament,
            team,
            child="Amy Jane Marsh",
        )


def test_anonymizing_finds_a_name_without_its_middle(club):
    event, coach = club.event(1, registration="anyone"), club.member("Amy Jane Marsh")
    entry = register(coach.actor, event.tournament, "Amy Marsh Aces")
    event.draw()
    submit_result(event.actor, event.matches()[0], played(7, 0))
    anonymize(coach.actor, coach.person)
    entry.refresh_from_db()
    assert entry.name == "Former member 1 Aces"
    assert not audit_says(club.league, "Marsh")


def test_a_family_gets_one_notice_that_says_whom_it_is_for(club):
    event, parent = club.event(registration="anyone"), club.member("Ana Rivera")
    child = register(
        parent.actor, event.tournament, "Comets", child="Maya Rivera"
    ).coach
    notify([child.id, parent.person.id], "message", typed("Lunch"), event.tournament)
    notify([child.id], "message", typed("Board 2"), event.tournament)
    texts = [
        n.text for n in Notice.objects.visible_to(parent.actor).filter(kind="message")
    ]
    assert sorted(texts) == ["For Maya R.: Board 2", "For you and Maya R.: Lunch"]


def test_marking_a_child_shortens_the_name_in_what_was_written_before(club, settings):
    settings.MAIL_ENABLED = True
    reader, maya = club.member("Ana Maya Rivera-Cruz"), club.member("Maya Rivera")
    notify(
        [reader.person.id],
        "message",
        typed("Maya Rivera meets Ana Maya Rivera-Cruz."),
        club.league,
    )
    for name in ("Maya Rivera", "Maya Luz Rivera"):
        change_person(club.commissioner.actor, maya.person, name=name, child=True)
        assert reader.notices("message") == ["Maya R. meets Ana Maya Rivera-Cruz."]
    assert (
        reader.person.emails.get().subject_line == "Maya R. meets Ana Maya Rivera-Cruz."
    )
