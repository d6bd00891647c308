import re

import pytest
from django.core.management import call_command
from django.test import Client

from league.models import Account, ApiToken, Email
from league.services.accounts import create_account, issue_setup_link, vouch_for
from league.services.people import add_person
from league.services.tokens import issue_api_token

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
    return client.post("/account/sign-in/", {"login": "ANN@example.org", "password": password})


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
    assert Account.objects.get(email="ann@example.org").people.get().league_roles.get().role == "commissioner"
    assert signed_in(client)
    assert Client().post(link, {**SETUP, "email": "late@example.org"}).status_code == 404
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


def test_a_reset_link_comes_from_the_setting_not_the_host_header_and_works_once(ann, client, settings):
    settings.MAIL_ENABLED, settings.PUBLIC_URL = True, "https://league.example.org"
    client.post("/account/reset/", {"email": "ann@example.org"}, headers={"Host": "forged.example"})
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
    client.post("/account/sign-up/", {"name": "Not Ann", "email": "ann@example.org", "password1": PASSWORD})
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
    assert client.get("/api/v1/leagues/", headers={"Authorization": f"Bearer {token}"}).status_code == 200
    assert client.get("/api/v1/leagues/", headers={"Authorization": "Bearer other"}).status_code == 401


def test_the_operator_is_asked_before_giving_up_the_right_to_create_leagues(club):
    account, pages = club.commissioner.account.save_checked(operator=True), club.commissioner.pages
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
