import json
import logging
import sys
from datetime import timedelta

import pytest
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from boardtime.ops.backups.automatic import roll
from boardtime.ops.backups.saving import save_backup
from boardtime.ops.hosting.logs import Formatter
from boardtime.ticks import tick
from league.errors import TooMany
from league.models import ApiToken, Email, SetupLink
from league.services.people.invitations import invite
from league.services.people.people import add_person

LEAGUE = {"name": "New", "time_zone": "UTC"}


@pytest.fixture
def one_minute(monkeypatch):
    monkeypatch.setattr("league.services.limits.time", lambda: 0)


def test_a_token_is_shown_once_stored_hashed_and_stops_when_revoked(club):
    secret = club.director.pages.post(
        "/account/tokens/", {"name": "Score bot"}
    ).context["made"][0]
    program = Client(headers={"Authorization": f"Bearer {secret}"})
    (listed,) = program.get("/api/v1/tokens/").json()["results"]
    assert secret not in club.director.pages.get("/account/tokens/").text + str(
        ApiToken.objects.values()
    )
    club.director.pages.post(f"/account/tokens/{listed['id']}/revoke/")
    assert program.get("/api/v1/account/").status_code == 401


def test_the_operator_chooses_who_may_create_leagues(club, settings):
    operator, coach = club.commissioner, club.member("Ann")
    operator.account.save_checked(operator=True)
    for founder, status in [(True, 201), (False, 403)]:
        operator.api.post(
            "installation/founders/", email=coach.account.email, founder=founder
        )
        assert coach.api.post("leagues/", **LEAGUE).status_code == status
    settings.OPEN_TO_NEW_LEAGUES = True
    assert coach.api.post("leagues/", **LEAGUE).status_code == 201


def test_the_operator_sees_the_last_tick_and_the_mail_backlog(club, settings, tmp_path):
    settings.DATA_DIR = tmp_path
    club.commissioner.account.save_checked(operator=True)
    Email.objects.create(to="a@example.org", error="Connection refused")
    before = club.commissioner.api.get("installation/")
    tick(timezone.now())
    assert (before["ticking"], before["mail_failing"], before["last_mail_error"]) == (
        False,
        1,
        "Connection refused",
    )
    assert club.commissioner.api.get("installation/")["ticking"]


def test_neither_idle_mail_nor_a_backup_by_hand_hides_a_stopped_worker(
    transactional_db, club, settings, tmp_path
):
    settings.DATA_DIR, settings.MAIL_ENABLED = tmp_path, True
    club.commissioner.account.save_checked(operator=True)
    save_backup(tmp_path / "by-hand.zip")
    before = club.commissioner.pages.get(reverse("installation")).text
    roll(timezone.now())
    tick(timezone.now())
    after = club.commissioner.pages.get(reverse("installation")).text
    for warning in ("Held up", "There is no automatic one"):
        assert (warning in before, warning in after) == (True, False)


def test_guessing_at_links_is_limited(db, client, one_minute):
    assert [client.get(f"/invitations/guess{n}/").status_code for n in range(241)][
        -2:
    ] == [404, 429]


def test_one_address_cannot_be_flooded_with_invitations(club, settings, one_minute):
    settings.MAIL_ENABLED = True
    person = add_person(club.commissioner.actor, club.league, "Ann", "ann@example.org")
    for _ in range(5):
        invite(club.commissioner.actor, person, by_email=True)
    with pytest.raises(TooMany, match="too many tries"):
        invite(club.commissioner.actor, person, by_email=True)


def test_sign_in_and_resets_are_limited(club, client):
    email = club.commissioner.account.email
    guess = {"login": email, "password": "wrong"}
    tries = [
        client.post("/account/sign-in/", guess, headers={"Host": f"name{n}.local"})
        for n in range(6)
    ]
    assert ["Too many failed" in page.text for page in tries[-2:]] == [False, True]
    assert [
        client.post("/account/reset/", {"email": email}).status_code for _ in range(6)
    ][-1] == 429


def test_a_setup_link_runs_out(db, client):
    token = SetupLink.issue(created_at=timezone.now() - timedelta(hours=25))
    assert client.get(f"/setup/{token}/").status_code == 404


@pytest.mark.parametrize("headers", [{}, {"Authorization": "Bearer made-up"}])
def test_a_stranger_cannot_send_a_large_file(club, client, headers):
    size = {
        "CONTENT_LENGTH": str(7 * 2**20),
        "content_type": "multipart/form-data; boundary=x",
    }
    reply = client.generic("POST", "/account/sign-in/", b"x", headers=headers, **size)
    assert (reply.status_code, "6 MB" in reply.text) == (413, True)


def test_a_log_line_is_json_with_no_token_or_password():
    secret = "ab12" * 10
    try:
        raise OSError(f"redis://user:hunter2@host refused {secret}")
    except OSError:
        record = logging.LogRecord(
            "x",
            logging.ERROR,
            "",
            0,
            "Failed:\n/invitations/%s/",
            (secret,),
            sys.exc_info(),
        )
    line = Formatter(structured=True).format(record)
    assert ("\n" in line, secret in line, "hunter2" in line) == (False, False, False)
    assert json.loads(line)["message"] == "Failed:\n/invitations/…/"
