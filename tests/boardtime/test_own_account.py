"""Renaming, downloading and deleting one's own account."""

import json

from games.services.protests.protests import file_protest
from league.models import Account, Email
from league.rules.access import Role
from league.services.committee.committee import comment, send_report
from league.services.people.claims import claim_record
from league.services.people.people import add_person
from league.services.people.roles import grant_role
from tests.boardtime.test_records import tables_holding
from tests.support.club import Club
from tests.support.trail import audit_says
from tournaments.services.entries.entries import register

PASSWORD = "felt and foam"


def test_a_new_name_shows_in_every_league_and_is_not_given_to_a_child(club):
    ann = club.member("Ann Lee")
    add_person(ann.actor, club.league, "Kit Lee", guardian=ann.person)
    register(ann.actor, Club("Other").event(registration="anyone").tournament, "Larks")
    assert ann.pages.post("/account/name/", {"name": "Ann Vale"}).status_code == 302
    assert [person.name for person in ann.actor.people()] == [
        "Ann Vale",
        "Ann Vale",
        "Kit Lee",
    ]
    assert audit_says(club.league, "from “Ann Lee” to “Ann Vale”")


def test_nobody_takes_the_name_of_another_member(club):
    ann, _ = club.member("Ann Lee"), club.member("Bo Vale")
    assert (
        "has another bo vale"
        in ann.api.patch("account/", name="bo vale").json()["detail"]
    )
    assert ann.api.get("account/")["name"] == "Ann Lee"


def test_the_download_holds_their_own_records_and_no_secret_or_private_word_of_others(
    club,
):
    event = club.event(2)
    match, coach = event.draw().matches.get(), event.coaches[1]
    event.win(1, 2)
    add_person(coach.actor, club.league, "Kit Lee", guardian=coach.person)
    file_protest(coach.actor, match, "The board leans.", photos=[b"pixels"])
    grant_role(event.actor, club.league, coach.person, Role.COMMITTEE)
    report = send_report(coach.actor, club.league, "Gauges", "We need two.")
    comment(coach.actor, report, "Or three.")
    comment(event.actor, report, "Between ourselves")

    text = coach.api.send("get", "account/export/").getvalue().decode()

    tables = {name: table["rows"] for name, table in json.loads(text)["tables"].items()}
    assert [row["email"] for row in tables["account"]] == [coach.account.email]
    assert [row["name"] for row in tables["person"]] == ["Coach 1", "Kit Lee"]
    assert [row["text"] for row in tables["comment"]] == ["Or three."]
    assert [
        len(tables[name]) for name in ("entry", "match", "result", "protest", "photo")
    ] == [1] * 5
    private = (
        coach.account.password,
        coach.account.api_tokens.get().digest,
        event.coaches[2].account.email,
    )
    assert [each for each in private if each in text] == []


def test_deleting_an_account_needs_its_password_and_leaves_the_record_to_the_league(
    club, settings
):
    settings.MAIL_ENABLED = True
    ann = club.member("Ann Lee", Role.REFEREE)
    child = add_person(ann.actor, club.league, "Kit Lee", guardian=ann.person)
    entry = club.event().enter(ann)
    ann.account.set_password(PASSWORD)
    ann.account.save()
    assert ann.api.post("account/delete/", password="a guess").status_code == 400

    page = ann.pages.post(
        "/account/delete/", {"password": PASSWORD, "sure": "on"}, follow=True
    )

    assert "Your account is deleted" in page.text
    assert ann.api.send("get", "account/").status_code == 401
    for record in (entry, child):
        record.refresh_from_db()
    assert (entry.coach.name, entry.coach.unclaimed, entry.coach.address) == (
        "Ann Lee",
        True,
        "",
    )
    assert (child.account, list(entry.coach.league_roles.all())) == (None, [])
    assert not Email.objects.filter(to=ann.account.email).exists()


def test_deleting_can_anonymize_the_whole_family_or_else_changes_nothing(club):
    ann, playing = (
        club.member("Ann Zimmerly", Role.COMMISSIONER),
        club.event(1).coaches[1],
    )
    add_person(ann.actor, club.league, "Kit Zimmerly", guardian=ann.person)
    assert ann.api.post("account/delete/", anonymise=True).status_code == 204
    assert (
        tables_holding("Zimmerly")
        == tables_holding("Kit Z")
        == tables_holding(ann.account.email)
        == []
    )
    assert (
        "is still in Open"
        in playing.api.post("account/delete/", anonymise=True).json()["detail"]
    )
    assert list(playing.actor.people()) == [playing.person]


def test_the_last_commissioner_hands_over_first_unless_nobody_else_signs_in(club):
    boss, alone = club.commissioner, club.outsider
    heir = club.member("Heir")
    assert (
        "Hum League needs a commissioner"
        in boss.api.post("account/delete/").json()["detail"]
    )
    grant_role(boss.actor, club.league, heir.person, Role.COMMISSIONER)
    assert (
        "Nobody else signs in to Other League"
        in alone.pages.get("/account/delete/").text
    )
    assert [each.api.post("account/delete/").status_code for each in (boss, alone)] == [
        204,
        204,
    ]
    assert list(Account.objects.all()) == [heir.account]


def test_the_last_operator_stays(club):
    one, other = club.member("One"), club.member("Other")
    Account.objects.filter(name__in=["One", "Other"]).update(operator=True)
    assert one.api.post("account/delete/").status_code == 204
    assert "only operator" in other.api.post("account/delete/").json()["detail"]


def test_deleting_an_account_stops_mail_to_the_other_address_on_the_record(
    club, settings
):
    settings.MAIL_ENABLED = True
    boss, ann = club.commissioner, club.member("Ann Lee")
    boss.api.patch(f"people/{ann.person.id}/", email="work@example.org")
    assert ann.api.post("account/delete/").status_code == 204
    grant_role(boss.actor, club.league, ann.person, Role.REFEREE)
    assert ann.person.notices.filter(kind="role_granted").exists()
    assert not Email.objects.exists()


def test_deleting_an_account_takes_its_address_out_of_notices_of_its_claims(club):
    boss, claimant = club.commissioner, club.outsider
    vic = add_person(boss.actor, club.league, "Vic Trudeau")
    claim_record(claimant.actor, vic)
    claim_record(club.member("Rival").actor, vic)
    old = f"Someone ({claimant.account.email}) claims the record of Vic Trudeau."
    boss.person.notices.create(kind="record_claimed", old_text=old)
    assert claimant.api.post("account/delete/").status_code == 204
    [left] = boss.notices("record_claimed")
    assert left.startswith("Rival (")
