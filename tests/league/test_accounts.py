import re
from datetime import datetime, timedelta
from functools import partial
from importlib import import_module
from pathlib import Path

import pytest
from django.apps import apps
from django.contrib.auth.tokens import PasswordResetTokenGenerator
from django.core.management import call_command
from django.test import Client

from league import migrations
from league.models import Account, ApiToken, CalendarFeed, Email
from league.services.accounts.accounts import (
    create_account,
    issue_setup_link,
    vouch_for,
)
from league.services.accounts.tokens import issue_api_token
from league.services.notices.notices import notify
from league.services.people.people import add_person
from tests.support.club import Member
from tests.support.trail import typed

PASSWORD = "felt and foam"
SETUP = {
    "name": "Ann",
    "email": "Ann@Example.org",
    "password": PASSWORD,
    "league_name": "Hum",
    "time_zone": "UTC",
}


@pytest.fixture
def ann(db):
    return create_account("Ann", "ann@example.org", PASSWORD)


def sign_in(client, password=PASSWORD):
    return client.post(
        "/account/sign-in/", {"login": "ANN@example.org", "password": password}
    )


def signed_in(client):
    return client.get("/account/").status_code == 200


def choose_password(client, link):
    form = client.get(link, follow=True).redirect_chain
    return form and client.post(
        form[-1][0], {"password1": "motor and prongs", "password2": "motor and prongs"}
    )


def test_the_setup_link_makes_a_commissioner_and_works_once(db, client):
    link = issue_setup_link()
    assert client.post(link, SETUP).url == "/"
    assert (
        Account.objects.get(email="ann@example.org")
        .people.get()
        .league_roles.get()
        .role
        == "commissioner"
    )
    assert signed_in(client)
    assert (
        Client().post(link, {**SETUP, "email": "late@example.org"}).status_code == 404
    )
    assert issue_setup_link() is None


def test_a_weak_password_keeps_what_was_typed_and_the_link(db, client):
    link = issue_setup_link()
    page = client.post(link, {**SETUP, "password": "password"})
    assert "too common" in page.context["form"].errors["password"][0]
    assert 'value="Hum"' in page.text
    assert client.post(link, SETUP).url == "/"


def test_signing_in_and_out(ann, client):
    sign_in(client)
    assert signed_in(client)
    client.post("/account/sign-out/")
    assert not signed_in(client)


def test_guessing_passwords_locks_the_account_for_a_while(ann, client):
    for _ in range(5):
        sign_in(client, "a guess")
    assert "Too many failed" in sign_in(client).text
    assert not signed_in(client)


def test_a_reset_link_comes_from_the_setting_not_the_host_header_and_works_once(
    ann, client, settings
):
    settings.MAIL_ENABLED, settings.PUBLIC_URL = True, "https://league.example.org"
    client.post(
        "/account/reset/",
        {"email": "ann@example.org"},
        headers={"Host": "forged.example"},
    )
    link = re.search(r"https://league.example.org(\S+)", Email.objects.get().body)[1]
    choose_password(client, link)
    assert signed_in(client)
    assert "has been used" in Client().get(link, follow=True).text


def test_with_no_mail_server_the_operator_prints_the_link(ann, client):
    assert "boardtime reset_link" in client.get("/account/reset/").text
    choose_password(client, call_command("reset_link", "Ann@example.org"))
    sign_in(other := Client(), "motor and prongs")
    assert signed_in(other)


def test_signing_up_with_someones_address_gives_none_of_their_rights(club, client):
    person = add_person(club.commissioner.actor, club.league, "Ann", "ann@example.org")
    client.post(
        "/account/sign-up/",
        {"name": "Not Ann", "email": "ann@example.org", "password1": PASSWORD},
    )
    person.refresh_from_db()
    assert signed_in(client)
    assert person.account is None


def test_the_operator_links_only_those_who_have_the_address_now(club):
    early = add_person(club.commissioner.actor, club.league, "Ann", "Ann@example.org")
    account = vouch_for("ann@EXAMPLE.org")
    add_person(club.commissioner.actor, club.league, "Ann's son", "ann@example.org")
    assert list(account.people.all()) == [early]


def test_a_token_is_stored_only_as_a_hash(ann, client):
    token = issue_api_token(ann)
    assert token not in str(ApiToken.objects.values().get())
    assert (
        client.get(
            "/api/v1/leagues/", headers={"Authorization": f"Bearer {token}"}
        ).status_code
        == 200
    )
    assert (
        client.get(
            "/api/v1/leagues/", headers={"Authorization": "Bearer other"}
        ).status_code
        == 401
    )


def test_the_operator_is_asked_before_giving_up_the_right_to_create_leagues(club):
    account, pages = (
        club.commissioner.account.save_checked(operator=True),
        club.commissioner.pages,
    )
    path = f"/installation/?remove={account.email}"
    assert club.director.pages.post(path).status_code == 403
    assert "Give up creating leagues?" in pages.get(path).text
    assert club.commissioner.api.get("account/")["may_create_leagues"]
    pages.post(path)
    assert not club.commissioner.api.get("account/")["may_create_leagues"]


def test_a_sign_in_is_renewed_by_use_once_a_day_and_lapses_without_it(club, clock):
    pages = club.director.pages

    def renewed():
        reply = pages.get("/api/v1/tasks/")
        assert reply.status_code == 200
        return "sessionid" in reply.cookies

    assert not renewed()
    for _ in range(2):
        clock.skip(days=29)
        assert (renewed(), renewed()) == (True, False)
    clock.skip(days=31)
    assert pages.get("/api/v1/tasks/").status_code == 401


def sign_up(client, email="host@example.org"):
    client.post(
        "/account/sign-up/",
        {"name": "Early Bird", "email": email, "password1": PASSWORD},
    )
    return Account.objects.get(email=email)


def emailed_link(to):
    return re.search(r"http\S+", Email.objects.get(to=to).body)[0]


@pytest.mark.parametrize("gain", ["--operator", "--owner", "a person"])
def test_vouching_for_an_address_shuts_out_whoever_took_it_first(
    club, client, capsys, gain
):
    taker = Member(sign_up(client))
    assert taker.api.post("calendar/").status_code == 201
    flags = [gain]
    if gain == "a person":
        add_person(club.commissioner.actor, club.league, "Host", "host@example.org")
        flags = []

    token = call_command("token", "host@example.org", *flags)

    assert not signed_in(client)
    assert not Account.objects.get(id=taker.account.id).check_password(PASSWORD)
    assert taker.api.send("get", "account/").status_code == 401
    assert not CalendarFeed.objects.exists()
    assert client.get(
        "/api/v1/account/", headers={"Authorization": f"Bearer {token}"}
    ).json()["verified"]
    choose_password(owner := Client(), capsys.readouterr().err.split()[-1])
    assert signed_in(owner)


def test_a_token_that_brings_nothing_new_or_is_for_a_verified_address_signs_nobody_out(
    db, client
):
    account = sign_up(client)
    call_command("token", account.email)
    assert (signed_in(client), account.verified) == (True, False)
    choose_password(client, call_command("reset_link", account.email))
    call_command("token", account.email, "--operator")
    assert client.get("/installation/").status_code == 200


def test_the_operators_page_lets_only_a_confirmed_address_create_leagues(
    club, client, settings
):
    settings.MAIL_ENABLED = True
    club.commissioner.account.save_checked(operator=True)
    allow = partial(
        club.commissioner.api.post,
        "installation/founders/",
        email=sign_up(client).email,
    )
    assert "is not confirmed" in allow().json()["detail"]
    client.post(
        "/account/address/", {"email": "host@example.org", "password": PASSWORD}
    )
    link = emailed_link("host@example.org")
    assert "sign-in" in Client().post(link).url
    assert club.director.pages.post(link).status_code == 404
    assert allow().status_code == 409
    client.post(link)
    assert allow().json()["may_create_leagues"]


def test_a_password_reset_ends_api_tokens_and_other_sign_ins(ann, client):
    api = Member(ann).api
    sign_in(client)
    choose_password(Client(), call_command("reset_link", ann.email))
    assert (api.send("get", "account/").status_code, signed_in(client)) == (401, False)


def test_a_reset_link_lasts_as_long_as_it_says(ann, client, settings, monkeypatch):
    settings.MAIL_ENABLED = True
    page = client.post("/account/reset/", {"email": ann.email}, follow=True)
    assert "for one day" in page.text
    assert "for one day" in Email.objects.get().body
    for hours, refused in ((23, False), (25, True)):
        later = datetime.now() + timedelta(hours=hours)  # noqa: DTZ005 As Django's tokens read it.
        monkeypatch.setattr(
            PasswordResetTokenGenerator, "_now", lambda _, later=later: later
        )
        assert (
            "has run out" in Client().get(emailed_link(ann.email), follow=True).text
        ) == refused


def test_an_address_changes_once_its_link_is_opened_and_waiting_mail_follows(
    club, client, settings
):
    settings.MAIL_ENABLED = True
    account = sign_up(client, "typo@example.org")
    person = add_person(club.commissioner.actor, club.league, "Ann")
    person.link(account)
    notify([person.id], "message", typed("Lunch"), club.league)
    change = {"email": "Right@example.org", "password": "a guess"}
    assert "not your password" in client.post("/account/address/", change).text
    client.post("/account/address/", change | {"password": PASSWORD})
    Client().post("/account/reset/", {"email": "right@example.org"})
    link = emailed_link("right@example.org")
    assert "typo@example.org" in client.get("/account/").text

    client.post(link)

    person.refresh_from_db()
    assert (person.address, person.email, person.emails.get().to) == (
        "right@example.org",
    ) * 3
    assert person.account.verified
    assert "has changed" in Email.objects.get(to="typo@example.org").subject
    assert client.post(link).status_code == 404
    for email, works in (("typo@example.org", False), ("right@example.org", True)):
        (other := Client()).post(
            "/account/sign-in/", {"login": email, "password": PASSWORD}
        )
        assert signed_in(other) == works


def test_with_no_mail_server_an_address_changes_at_once_and_is_not_verified(club):
    ann = club.member("Ann")
    assert (
        ann.api.post(
            "account/address/", email=club.commissioner.account.email
        ).status_code
        == 409
    )
    reply = ann.api.post("account/address/", email="new@example.org").json()
    assert (reply["email"], reply["verified"]) == ("new@example.org", False)


def test_an_upgrade_trusts_only_the_addresses_that_the_operator_gave(ann):
    made = create_account("Bot", "bot@example.org", None)
    operator = create_account("Op", "op@example.org", PASSWORD).save_checked(
        operator=True
    )
    (migration,) = Path(migrations.__file__).parent.glob("*_vouched_addresses.py")
    import_module(f"league.migrations.{migration.stem}").verify_vouched_addresses(
        apps, None
    )
    assert [account.verified for account in (ann, made, operator)] == [
        False,
        True,
        True,
    ]
