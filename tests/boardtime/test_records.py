"""Claiming, merging and anonymizing a person's record."""

from pathlib import Path

import pytest
from django.apps import apps

from boardtime.exports.league import export_league
from boardtime.privacy.anonymizing import anonymize
from boardtime.privacy.merging import merge_people
from boardtime.privacy.renaming import change_person, rename_account
from boardtime.privacy.unlinking import unlink_account
from games.models import ScoreSheet
from games.services.protests.protests import add_photos, file_protest
from games.services.sheets.signatures import certify_sheet, sign_sheet
from league.errors import Conflict, Forbidden
from league.models import Account, Email, Invitation, Person, Photo
from league.rules.access import Role
from league.services.accounts.accounts import vouch_for
from league.services.committee.committee import ask_question
from league.services.people.claims import claim_record, decide_claim
from league.services.people.invitations import accept_invitation, invite
from league.services.people.people import add_person
from league.services.people.roles import grant_role
from tests.games.keeping import VISITOR, Keeper
from tests.support.club import Club, Member
from tests.support.trail import audited
from tournaments.services.entries.entries import add_entry, register, update_entry
from tournaments.services.tournaments import update_tournament


def tables_holding(text):
    models = apps.get_models()
    return [
        model.__name__
        for model in models
        if text in str(list(model._base_manager.values()))
    ]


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
    actor, duplicate = (
        club.commissioner.actor,
        club.member("Bob Vale", Role.REFEREE, Role.OFFICIAL),
    )
    person = add_person(actor, club.league, "Robert Vale")
    grant_role(actor, club.league, person, Role.REFEREE)
    entry = club.event().enter(duplicate)
    merge_people(actor, person, Person.objects.get(id=duplicate.person.id))
    entry.refresh_from_db()
    assert (entry.coach, entry.team.coach, list(duplicate.actor.people())) == (
        person,
        person,
        [person],
    )
    assert sorted(held.role for held in person.league_roles.all()) == [
        "official",
        "referee",
    ]


def test_two_people_who_sign_in_differently_or_have_met_are_not_merged(club):
    actor, event = club.commissioner.actor, club.event(1)
    with pytest.raises(Conflict, match="sign in differently"):
        merge_people(actor, club.member("A").person, club.member("B").person)
    rival = add_person(actor, club.league, "Rival")
    add_entry(actor, event.tournament, "T2", rival)
    event.draw()
    with pytest.raises(Conflict, match="They meet in"):
        merge_people(actor, event.coaches[1].person, rival)


def test_anonymizing_leaves_the_name_nowhere_and_the_results_whole(club):
    event, coach = club.event(1), club.member("Zoe Marsh", Role.REFEREE)
    change_person(club.commissioner.actor, coach.person, name="Zoë Marsh")
    update_entry(event.actor, event.enter(coach), name="Zoë Marsh's Eleven")
    event.draw()
    keep = Keeper(club.referee, event.matches()[0])
    keep("touchdown", VISITOR)
    keep.finish()
    certify_sheet(event.actor, keep.match, "Both have left.")
    file_protest(
        event.coaches[1].actor,
        event.matches()[0],
        "ZOË MARSH tilted the board, said Zoë Marsh.",
    )
    email = coach.person.email
    assert {"ScoreSheet", "AuditEntry", "Entry", "Protest"} <= set(
        tables_holding("Marsh")
    )

    anonymize(coach.actor, coach.person)
    coach.person.refresh_from_db()

    assert (
        tables_holding("Marsh")
        == tables_holding("MARSH")
        == tables_holding(email)
        == []
    )
    assert not coach.actor.people()
    assert (event.champion, event.pairs()) == (
        "T1",
        [("T1", "Former member 1's Eleven")],
    )
    with pytest.raises(Conflict, match="anonymized"):
        club.event().enter(coach)
    assert (
        update_entry(event.actor, coach.person.entries.get(), name="Eleven").coach
        == coach.person
    )


def test_anonymizing_leaves_a_namesake_and_other_leagues_alone(club):
    actor = club.commissioner.actor
    one, other = (
        add_person(actor, club.league, "Sam Lee", f"{n}@example.org") for n in "ab"
    )
    lone = add_person(actor, club.league, "Ann Vale")
    elsewhere = club.outsider.person.league
    add_person(club.outsider.actor, elsewhere, "Ann Vale")
    anonymize(actor, one)
    anonymize(actor, lone)
    assert (
        club.league.audit.get(subject_id=other.id).text
        == "Added Sam Lee to the league."
    )
    assert elsewhere.audit.first().text == "Added Ann Vale to the league."


def test_anonymizing_does_not_read_a_name_across_two_others_in_a_list(club):
    amy, *_ = (
        add_person(club.commissioner.actor, club.league, n)
        for n in ("Amy Marsh", "Zoe Marsh", "Amy Lee")
    )
    event = club.event(2)
    protest = file_protest(
        event.actor,
        event.draw().matches.get(),
        "Zoe Marsh, Amy Lee saw it. So did Marsh, Amy.",
    )
    anonymize(club.commissioner.actor, amy)
    protest.refresh_from_db()
    assert protest.text == "Zoe Marsh, Amy Lee saw it. So did Former member 1."


def test_who_is_still_needed_cannot_be_anonymized(club):
    event, parent = club.event(2), club.member("Ana Rivera")
    child = add_person(parent.actor, club.league, "Maya Rivera", guardian=parent.person)
    needed = {
        event.coaches[1]: "is still in Open",
        parent: "guardian of Maya R.",
        club.commissioner: "needs a commissioner",
    }
    for member, why in needed.items():
        with pytest.raises(Conflict, match=why):
            anonymize(member.actor, member.person)
    with pytest.raises(Forbidden):
        anonymize(club.director.actor, child)
    anonymize(parent.actor, child)
    assert tables_holding("Maya") == []
    assert anonymize(parent.actor, parent.person).name == "Former member 2"


def test_anonymizing_reaches_titles_and_every_team_and_spares_a_longer_name(club):
    actor, event = club.commissioner.actor, club.event(name="Ann Lee Memorial")
    ann = add_person(actor, club.league, "Ann Lee", "ann.lee@example.org")
    others = [
        add_person(actor, club.league, name)
        for name in ("Ann Lee-Smith", "Mary Ann Lee")
    ]
    add_entry(actor, event.tournament, "Ann Lee", None)
    add_entry(actor, event.tournament, "Ann Lee-Smith", others[0])
    words = (
        "Mary Ann Lee and Ann Lee-Smith saw it. "
        "Ann Lee, Ann.Lee@example.org, jo.ann.lee@example.org"
    )
    question = ask_question(actor, club.league, "Ann Lee's putty", words)

    anonymize(actor, ann)

    question.refresh_from_db()
    assert question.title == "Former member 1's putty"
    assert question.text == (
        "Mary Ann Lee and Ann Lee-Smith saw it. "
        "Former member 1, (address removed), jo.ann.lee@example.org"
    )
    assert club.league.tournaments.get().name == "Former member 1 Memorial"
    assert sorted(team.name for team in club.league.teams.all()) == [
        "Ann Lee-Smith",
        "Former member 1",
    ]
    assert sorted(e.name for e in event.tournament.entries.all()) == [
        "Ann Lee-Smith",
        "Former member 1",
    ]


def test_anonymizing_a_name_of_one_word_leaves_another_coachs_team_alone(club):
    actor, event = club.commissioner.actor, club.event()
    tigers = add_person(actor, club.league, "Tigers")
    entry = add_entry(
        actor, event.tournament, "Detroit Tigers", club.member("Bo").person
    )
    anonymize(actor, tigers)
    entry.refresh_from_db()
    assert entry.name == entry.team.name == "Detroit Tigers"
    assert all(
        "Detroit Tigers" in text for text in audited(club.league) if "Detroit" in text
    )
    assert "Added Former member 1 to the league." in audited(club.league)


def test_anonymizing_keeps_a_bracket_whose_division_had_the_name(club):
    actor, event = club.commissioner.actor, club.event()
    for division in ("Ann Lee Division", "West") * 2:
        event.enter(division=division)
    pools = event.draw("round_robin", pools=2)
    event.draw(from_stage=pools, advance_per_pool=1)
    anonymize(actor, add_person(actor, club.league, "Ann Lee"))
    event.play_out()
    assert (event.champion, tables_holding("Ann Lee")) == ("T1", [])


def test_anonymizing_deletes_their_photos_and_voids_no_signature(
    club, django_capture_on_commit_callbacks
):
    event = club.event(2)
    match, coach = event.draw().matches.get(), event.coaches[2]
    keep = Keeper(club.referee, match)
    keep("touchdown", VISITOR)
    keep("suspend", note="Coach 2 felt ill")
    keep("resume")
    keep.finish()
    for signer in event.coaches.values():
        sign_sheet(signer.actor, match)
    protest = file_protest(coach.actor, match, "Look.", photos=[b"theirs"])
    (kept,) = add_photos(event.coaches[1].actor, protest, [b"another's"])
    gone = Path(Photo.objects.get(author=coach.person).file.path)

    with django_capture_on_commit_callbacks(execute=True):
        anonymize(coach.actor, coach.person)

    assert (
        list(Photo.objects.all()),
        Path(kept.file.path).exists(),
        gone.exists(),
    ) == ([kept], True, False)
    sheet = ScoreSheet.objects.get()
    assert [each.digest for each in sheet.signatures.all()] == [sheet.fold().digest] * 2
    assert tables_holding("Coach 2") == ["SheetEvent"]
    boss = club.commissioner
    assert "Coach 2" not in boss.pages.get(sheet.get_absolute_url()).text
    for shown in (
        str(boss.api.get(f"matches/{match.id}/events/")),
        export_league(boss.actor, club.league).read().decode(),
    ):
        assert "Former member 1 felt ill" in shown
        assert "Coach 2" not in shown


def test_anonymizing_deletes_an_account_only_if_it_serves_for_nothing_else(club):
    lone, busy = club.member("Lone Wolf"), club.member("Busy Bee")
    register(busy.actor, Club("Other").event(registration="anyone").tournament, "Bees")
    for member, says in (
        (lone, "is deleted too"),
        (busy, "has other uses, so it stays"),
    ):
        address = f"/people/{member.person.id}/anonymise/"
        assert says in member.pages.get(address).text
        assert (
            "is anonymized"
            in member.pages.post(address, {"sure": "on"}, follow=True).text
        )
    assert list(Account.objects.filter(name__in=["Lone Wolf", "Busy Bee"])) == [
        busy.account
    ]
    assert [person.name for person in busy.actor.people()] == ["Busy Bee"]


def test_a_refused_claimant_is_told_though_they_are_not_in_the_league(club, settings):
    settings.MAIL_ENABLED = True
    actor, claimant = club.commissioner.actor, club.outsider
    person = add_person(actor, club.league, "Vic Trudeau", "vic@example.org")
    decide_claim(actor, claim_record(claimant.actor, person), accept=False)
    assert (
        "did not accept your claim to be Vic Trudeau"
        in claimant.pages.get("/inbox/").text
    )
    assert "did not accept" in Email.objects.get(to=claimant.account.email).notice.text
    assert (
        Member(vouch_for("vic@example.org")).api.get("notifications/")["results"] == []
    )


def test_a_commissioner_undoes_an_invitation_that_the_wrong_account_accepted(
    club, settings
):
    settings.MAIL_ENABLED = True
    boss, wrong = club.commissioner, club.outsider
    person = add_person(boss.actor, club.league, "Vic Trudeau")
    child = add_person(boss.actor, club.league, "Kit Trudeau", guardian=person)
    accept_invitation(wrong.actor, invite(boss.actor, person).split("/")[-2])
    grant_role(boss.actor, club.league, person, Role.COMMISSIONER)
    invite(wrong.actor, add_person(wrong.actor, club.league, "Friend"))

    assert boss.pages.post(f"/people/{person.id}/unlink/").status_code == 302

    for each in (person, child):
        each.refresh_from_db()
        assert (each.account, each.address) == (None, "")
    assert not Invitation.objects.exists()
    (told,) = wrong.api.get("notifications/")["results"]
    assert "no longer acts as Vic Trudeau" in told["text"]
    assert Email.objects.get(to=wrong.account.email).notice.text == told["text"]
    assert invite(boss.actor, person)
    assert (
        "needs a commissioner"
        in boss.api.post(f"people/{boss.person.id}/unlink/").json()["detail"]
    )


def test_the_commissioner_sees_where_mail_really_goes(club):
    boss, ann = club.commissioner, club.member("Ann")
    reply = boss.api.patch(f"people/{ann.person.id}/", email="right@example.org").json()
    assert (reply["email"], reply["mail_goes_to"]) == (
        "right@example.org",
        ann.account.email,
    )
    for address in (
        f"/leagues/{club.league.id}/people/",
        ann.person.get_absolute_url(),
    ):
        assert ann.account.email in boss.pages.get(address).text


def test_the_notice_of_a_claim_leads_to_it_until_it_is_decided(club):
    boss = club.commissioner
    claim = claim_record(
        club.outsider.actor, add_person(boss.actor, club.league, "Vic")
    )
    notices = boss.person.notices.filter(kind="record_claimed")
    assert notices.get().path == f"/claims/{claim.id}/"
    decide_claim(boss.actor, claim, accept=True)
    assert notices.get().path == f"/leagues/{club.league.id}/people/"


def test_unlinking_gives_the_record_back_the_leagues_name_for_it(club):
    boss, bob, ann = club.commissioner, club.member("Bob Ray"), club.member("Ann Lee")
    for name in ("Carl", "Carl Diaz"):
        rename_account(bob.actor, name)
    assert unlink_account(boss.actor, bob.person).name == "Bob Ray"
    rename_account(ann.actor, "Annie")
    change_person(boss.actor, ann.person, name="Ann Vale")
    assert unlink_account(boss.actor, ann.person).name == "Ann Vale"


def test_a_tournament_blocks_anonymizing_with_a_way_out_until_it_is_archived(club):
    event = club.event(2)
    coach = event.coaches[1]
    withdraw = f"/teams/{event[1].id}/withdraw/"
    page = coach.pages.get(f"/people/{coach.person.id}/anonymise/").text
    assert "is still in Open" in page
    assert withdraw in page
    assert withdraw in coach.pages.get("/account/delete/").text
    update_tournament(event.actor, event.tournament, archived=True)
    assert anonymize(coach.actor, coach.person).anonymised


def test_anonymizing_finds_a_name_that_a_hyphen_joins_to_an_opponent(club):
    actor = club.commissioner.actor
    jose = add_person(actor, club.league, "José Núñez")
    add_entry(actor, club.event().tournament, "Tigers", None)
    words = "José Núñez-Sam Poe 14-7, Tigers-José Núñez 3-0"
    question = ask_question(actor, club.league, "Scores", words)
    anonymize(actor, jose)
    question.refresh_from_db()
    assert question.text == "Former member 1-Sam Poe 14-7, Tigers-Former member 1 3-0"


def test_after_a_merge_sentences_name_the_record_that_was_kept(club):
    boss = club.commissioner
    old = str(boss.person)
    kept = add_person(boss.actor, club.league, "Robert Vale")
    member = club.committee
    ask_question(boss.actor, club.league, "Putty", "Is it allowed?")
    grant_role(boss.actor, club.league, boss.person, Role.REFEREE)

    merge_people(boss.actor, kept, boss.person)

    merged, granted, *_ = audited(club.league)
    assert merged == f"Merged the record of {old} into that of Robert Vale."
    assert granted == "Made Robert Vale referee of Hum League."
    assert member.notices("question_raised") == [
        "Robert Vale raised the question “Putty”."
    ]
    assert tables_holding(boss.person.id) == []
