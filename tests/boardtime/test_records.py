"""Claiming, merging and anonymising a person's record."""

import pytest
from django.apps import apps

from boardtime.people.anonymising import anonymise
from boardtime.people.merging import merge_people
from boardtime.people.renaming import change_person
from games.services.protests import file_protest
from games.services.signatures import certify_sheet
from league.errors import Conflict, Forbidden
from league.models import Account, Person
from league.rules.access import Role
from league.services.claims import claim_record, decide_claim
from league.services.people import add_person
from league.services.roles import grant_role
from tests.games.keeping import VISITOR, Keeper
from tournaments.services.entries import add_entry, update_entry


def tables_holding(text):
    models = [model for model in apps.get_models() if model is not Account]
    return [model.__name__ for model in models if text in str(list(model._base_manager.values()))]


def test_a_claim_links_nothing_until_the_commissioner_accepts_it(club):
    actor, claimant = club.commissioner.actor, club.outsider
    person = add_person(actor, club.league, "Vic Trudeau")
    claim = claim_record(claimant.actor, person, "We met in August.")
    assert person not in claimant.actor.people()
    assert "claims the record of Vic Trudeau" in club.commissioner.pages.get("/").text
    decide_claim(actor, claim, accept=True)
    assert person in claimant.actor.people()
    with pytest.raises(Conflict, match="already has an account"):
        claim_record(club.member("Rival").actor, person)


def test_a_refused_claim_is_gone_and_an_account_may_have_only_a_few_waiting(club):
    actor, claimant = club.commissioner.actor, club.outsider.actor
    people = [add_person(actor, club.league, name) for name in "ABCD"]
    first, *_ = [claim_record(claimant, person) for person in people[:3]]
    with pytest.raises(Conflict, match="3 of your claims are waiting"):
        claim_record(claimant, people[3])
    assert decide_claim(actor, first, accept=False).unclaimed
    assert claim_record(claimant, people[3])


def test_a_merge_moves_teams_roles_and_the_sign_in(club):
    actor, duplicate = club.commissioner.actor, club.member("Bob Vale", Role.REFEREE, Role.OFFICIAL)
    person = add_person(actor, club.league, "Robert Vale")
    grant_role(actor, club.league, person, Role.REFEREE)
    entry = club.event().enter(duplicate)
    merge_people(actor, person, Person.objects.get(id=duplicate.person.id))
    entry.refresh_from_db()
    assert (entry.coach, entry.team.coach, list(duplicate.actor.people())) == (person, person, [person])
    assert sorted(held.role for held in person.league_roles.all()) == ["official", "referee"]


def test_two_people_who_sign_in_differently_or_have_met_are_not_merged(club):
    actor, event = club.commissioner.actor, club.event(1)
    with pytest.raises(Conflict, match="sign in differently"):
        merge_people(actor, club.member("A").person, club.member("B").person)
    rival = add_person(actor, club.league, "Rival")
    add_entry(actor, event.tournament, "T2", rival)
    event.draw()
    with pytest.raises(Conflict, match="They meet in"):
        merge_people(actor, event.coaches[1].person, rival)


def test_anonymising_leaves_the_name_nowhere_and_the_results_whole(club):
    event, coach = club.event(1), club.member("Zoe Marsh", Role.REFEREE)
    change_person(club.commissioner.actor, coach.person, name="Zoë Marsh")
    update_entry(event.actor, event.enter(coach), name="Zoë Marsh's Eleven")
    event.draw()
    keep = Keeper(club.referee, event.matches()[0])
    keep("touchdown", VISITOR)
    keep.finish()
    certify_sheet(event.actor, keep.match, "Both have left.")
    file_protest(event.coaches[1].actor, event.matches()[0], "ZOË MARSH tilted the board, said Zoë Marsh.")
    email = coach.person.email
    assert {"Sheet", "AuditEntry", "Entry", "Protest"} <= set(tables_holding("Marsh"))

    anonymise(coach.actor, coach.person)

    assert tables_holding("Marsh") == tables_holding("MARSH") == tables_holding(email) == []
    assert not coach.actor.people()
    assert (event.champion, event.pairs()) == ("T1", [("T1", "Former member 1's Eleven")])
    with pytest.raises(Conflict, match="anonymised"):
        club.event().enter(coach)
    assert update_entry(event.actor, coach.person.entries.get(), name="Eleven").coach == coach.person


def test_anonymising_leaves_a_namesake_and_other_leagues_alone(club):
    actor = club.commissioner.actor
    one, other = (add_person(actor, club.league, "Sam Lee", f"{n}@example.org") for n in "ab")
    lone = add_person(actor, club.league, "Ann Vale")
    elsewhere = club.outsider.person.league
    add_person(club.outsider.actor, elsewhere, "Ann Vale")
    anonymise(actor, one)
    anonymise(actor, lone)
    assert club.league.audit.get(subject_id=other.id).text == "Added Sam Lee to the league."
    assert elsewhere.audit.first().text == "Added Ann Vale to the league."


def test_anonymising_does_not_read_a_name_across_two_others_in_a_list(club):
    amy, *_ = (
        add_person(club.commissioner.actor, club.league, n) for n in ("Amy Marsh", "Zoe Marsh", "Amy Lee")
    )
    event = club.event(2)
    protest = file_protest(
        event.actor, event.draw().matches.get(), "Zoe Marsh, Amy Lee saw it. So did Marsh, Amy."
    )
    anonymise(club.commissioner.actor, amy)
    protest.refresh_from_db()
    assert protest.text == "Zoe Marsh, Amy Lee saw it. So did Former member 1."


def test_who_is_still_needed_cannot_be_anonymised(club):
    event, parent = club.event(2), club.member("Ana Rivera")
    child = add_person(parent.actor, club.league, "Maya Rivera", guardian=parent.person)
    needed = {
        event.coaches[1]: "is still in Open",
        parent: "guardian of Maya R.",
        club.commissioner: "needs a commissioner",
    }
    for member, why in needed.items():
        with pytest.raises(Conflict, match=why):
            anonymise(member.actor, member.person)
    with pytest.raises(Forbidden):
        anonymise(club.director.actor, child)
    anonymise(parent.actor, child)
    assert tables_holding("Maya") == []
    assert anonymise(parent.actor, parent.person).name == "Former member 2"
