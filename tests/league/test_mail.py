from datetime import timedelta

import pytest
from django.utils import timezone

from boardtime.ticks import tick
from league.models import Email
from league.services.notices import notify
from tests.support.smtp import MailServer


@pytest.fixture
def mail_server(settings):
    server = MailServer()
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_HOST, settings.EMAIL_PORT, settings.MAIL_ENABLED = "127.0.0.1", server.port, True
    return server


def tell(club, text="Your game is at nine."):
    notify([club.commissioner.person.id], "test", text, club.league)


def test_a_notice_is_mailed_once_and_its_body_is_not_kept(club, mail_server):
    tell(club)
    with mail_server:
        tick(timezone.now())
        tick(timezone.now() + timedelta(days=1))
    assert [message["Subject"] for message in mail_server.messages] == ["Your game is at nine."]
    assert Email.objects.get().body == ""


def test_mail_waits_out_a_server_that_is_down(club, mail_server):
    tell(club)
    tick(timezone.now())
    assert Email.objects.get().error
    with mail_server:
        tick(timezone.now())
        assert mail_server.messages == []
        tick(timezone.now() + timedelta(minutes=2))
    assert len(mail_server.messages) == 1


def test_a_line_break_in_a_name_cannot_add_a_header(club, mail_server):
    tell(club, "Hi\r\nBcc: spy@example.org")
    with mail_server:
        tick(timezone.now())
    assert mail_server.messages[0]["Bcc"] is None


def test_with_no_mail_server_a_notice_still_reaches_the_inbox(club):
    tell(club)
    assert "Your game is at nine." in club.commissioner.pages.get("/inbox/").text
    assert not Email.objects.exists()
