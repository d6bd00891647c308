"""A reminder's journey through a real Redis, Celery and mail server."""

import os
import signal

import pytest

from tests.support.clock import from_now
from tests.support.installation import CELERY, eventually
from tests.support.smtp import MailServer

# These stand in for the days until a reminder, and the minutes until a retry.
SKIP = (
    "from django.utils.timezone import now; from {0} import {1};"
    "{1}.objects.exclude({2}=None).update({2}=now())"
)
REMINDER_FALLS_DUE = SKIP.format("tournaments.models", "Deadline", "alarm_at")
RETRY_FALLS_DUE = SKIP.format("league.models", "Email", "due_at")


@pytest.mark.once_on_postgresql
@pytest.mark.usefixtures("tables_made_on_either")
def test_a_reminder_outlasts_a_mail_server_that_is_down_and_a_killed_worker(
    installation, redis_url
):
    mail = MailServer()
    installation.env |= {
        "EMAIL_URL": f"smtp://127.0.0.1:{mail.port}",
        "REDIS_URL": redis_url,
    }
    token = installation.serve().token("owner@example.org", "--owner")
    installation.spawn(*CELERY, "beat")
    worker = installation.spawn(*CELERY, "worker", "--concurrency", "1")

    def api(path, method=None, **fields):
        return installation.api(token, path, method, **fields)

    league = api("leagues/", name="Hum", time_zone="UTC")["id"]
    event = api(
        f"leagues/{league}/tournaments/", name="Open", rulebook="football_strategy"
    )["id"]
    [owner] = api(f"leagues/{league}/people/")["results"]
    api("preferences/", "PATCH", emailed=[])
    api(f"tournaments/{event}/entries/", name="Hum", coach=owner["id"])
    api(f"tournaments/{event}/entries/", name="Buzz")
    api(f"tournaments/{event}/stages/", format="single_elimination", publish=True)
    [match] = api(f"tournaments/{event}/matches/")["results"]
    api(f"matches/{match['id']}/", "PATCH", deadline=from_now(days=5).isoformat())
    api("preferences/", "PATCH", emailed=["deadlines"])

    installation.python(REMINDER_FALLS_DUE)
    [failure] = eventually(
        lambda: api(f"leagues/{league}/failed-mail/")["results"], 120
    )
    assert failure["due_at"]

    with mail:
        mail.stalling = True
        api(f"leagues/{league}/failed-mail/retry/", "POST")
        eventually(lambda: mail.messages, 120)
        os.killpg(worker.pid, signal.SIGKILL)
        worker.wait()
        mail.stalling = False
        installation.spawn(*CELERY, "worker", "--concurrency", "1")
        installation.python(RETRY_FALLS_DUE)
        eventually(lambda: len(mail.messages) > 1, 120)

    cut_off, delivered = mail.messages
    assert "must be played by" in delivered["Subject"]
    assert delivered["Message-ID"] == cut_off["Message-ID"]
    assert [notice["kind"] for notice in api("notifications/")["results"]].count(
        "deadline_reminder"
    ) == 1
