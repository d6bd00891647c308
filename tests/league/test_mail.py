import re
import traceback
from datetime import UTC, datetime, timedelta

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.test import Client
from django.utils import timezone
from icalendar import Calendar

from boardtime import environment
from boardtime.ticks import send_mail, tick
from league.models import Email, MailPause
from league.services.notices.mail import queue_email, retry_mail
from league.services.notices.notices import notify
from league.services.notices.preferences import set_preferences
from league.services.people.people import add_person
from tests.support.clock import from_now, yearless
from tests.support.smtp import MailServer, own_certificate
from tests.support.trail import typed
from tournaments.services.entries.attendance import check_in
from tournaments.services.scheduling.schedules import place_match, postpone


@pytest.fixture
def mail_server(settings):
    server = MailServer()
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_HOST, settings.EMAIL_PORT, settings.MAIL_ENABLED = (
        "127.0.0.1",
        server.port,
        True,
    )
    return server


def tell(club, text="Your game is at nine."):
    notify([club.commissioner.person.id], "test", typed(text), club.league)


def test_a_notice_is_mailed_once_and_its_body_is_not_kept(club, mail_server):
    tell(club)
    with mail_server:
        tick(timezone.now())
        tick(timezone.now() + timedelta(days=1))
    assert [message["Subject"] for message in mail_server.messages] == [
        "Your game is at nine."
    ]
    assert Email.objects.get().body == ""


def test_mail_waits_out_a_server_that_is_down(club, mail_server):
    tell(club)
    tick(timezone.now())
    assert Email.objects.get().error.startswith("The mail server")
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


def sent(server):
    with server:
        tick(timezone.now())
    messages, server.messages = server.messages, []
    return messages


def test_a_game_comes_as_text_html_and_a_calendar_entry_in_the_readers_zone(
    club, mail_server
):
    event = club.event(2, name="<b>Open</b>, 2026")
    event.draw()
    match, reader = event.game(1, 2), event.coaches[1]
    set_preferences(reader.actor, "America/Los_Angeles")
    Email.objects.all().delete()
    starts = datetime(2026, 11, 7, 18, 30, tzinfo=UTC)
    place_match(event.actor, match, starts_at=starts)
    mail = {message["To"]: message for message in sent(mail_server)}
    own, other = mail[reader.account.email], mail[event.coaches[2].account.email]
    assert "Kickoff: Sat Nov 7, 10:30 am PST" in yearless(
        own.get_body(["plain"]).get_content()
    )
    assert "Kickoff: Sat Nov 7, 1:30 pm EST" in yearless(
        other.get_body(["html"]).get_content()
    )
    game = attached_game(own)
    assert (game.start, game["summary"]) == (
        starts,
        "Game 1 (T1 vs. T2), <b>Open</b>, 2026",
    )
    postpone(event.actor, match, "<i>Snow</i>")
    message = sent(mail_server)[0]
    assert "&lt;i&gt;Snow" in message.get_body(["html"]).get_content()
    assert "<i>Snow" in message.get_body(["plain"]).get_content()
    cancelled = attached_game(message)
    assert (cancelled["uid"], cancelled["status"]) == (game["uid"], "CANCELLED")
    assert cancelled["sequence"] > game["sequence"]


def attached_game(message):
    [attachment] = message.iter_attachments()
    calendar = Calendar.from_ical(attachment.get_content())
    [game] = calendar.events
    assert (attachment.get_param("method"), calendar["method"]) == (
        "PUBLISH",
        "PUBLISH",
    )
    assert game["organizer"] == f"mailto:{message['From']}"
    return game


@pytest.mark.parametrize("signed_up", [True, False])
def test_one_click_unsubscribes_with_no_cookie_and_opening_the_link_does_not(
    club, mail_server, signed_up
):
    newcomer = add_person(
        club.commissioner.actor, club.league, "Ann", "ann@example.org"
    )
    person = club.commissioner.person if signed_up else newcomer
    notify([person.id], "test", typed("One"), club.league)
    [message] = sent(mail_server)
    assert message["List-Unsubscribe-Post"] == "List-Unsubscribe=One-Click"
    link, mail_program = (
        message["List-Unsubscribe"].strip("<> "),
        Client(enforce_csrf_checks=True),
    )
    assert mail_program.post(f"{link[:-2]}x/").status_code == 404
    assert mail_program.get(link).status_code == 200
    notify([person.id], "test", typed("Two"), club.league)
    assert len(sent(mail_server)) == 1
    notify([person.id], "test", typed("Queued"), club.league)
    assert mail_program.post(link, {"List-Unsubscribe": "One-Click"}).status_code == 200
    notify([person.id], "test", typed("Three"), club.league)
    assert (sent(mail_server), person.notices.count()) == ([], 4)


def test_a_family_gets_one_copy_at_its_account_and_only_on_the_topics_it_chose(
    club, mail_server
):
    parent = club.commissioner
    child = add_person(
        parent.actor, club.league, "Kid", "old@example.org"
    ).save_checked(account=parent.account)
    parent.pages.post("/account/notices/", {"emailed": ["deadlines"]})
    for kind in ("deadline_reminder", "message"):
        notify([parent.person.id, child.id], kind, typed(kind), club.league)
    assert [(m["To"], m["Subject"]) for m in sent(mail_server)] == [
        (parent.account.email, "deadline_reminder")
    ]
    assert (
        "not a time zone"
        in parent.api.patch("preferences/", time_zone="Mars").json()["detail"]
    )


@pytest.mark.parametrize(
    ("refused", "reply", "shown"),
    [
        ("typo@example.org", "550 No such mailbox", "No such mailbox"),
        ("Hello", "554 Spam", "would not take this message"),
    ],
)
def test_a_refusal_for_good_is_final_shows_on_the_page_and_can_be_corrected(
    club, mail_server, refused, reply, shown
):
    boss, page = club.commissioner, f"/leagues/{club.league.id}/mail/"
    ann = add_person(boss.actor, club.league, "Ann", "typo@example.org")
    mail_server.replies[refused] = reply
    notify([ann.id], "test", typed("Hello"), club.league)
    tell(club)
    with mail_server:
        send_mail(timezone.now())
        send_mail(from_now(days=1))
    assert mail_server.recipients == [ann.email, boss.account.email]
    assert len(mail_server.messages) == 1
    assert all(words in boss.pages.get(page).text for words in (shown, "Given up"))
    assert (
        club.outsider.api.get(f"leagues/{club.outsider.person.league_id}/failed-mail/")[
            "results"
        ]
        == []
    )
    ann.save_checked(email="ann@example.org")
    mail_server.replies.clear()
    boss.pages.post(page)
    assert sent(mail_server)[-1]["To"] == "ann@example.org"
    assert "No email has failed" in boss.pages.get(page).text


def test_a_message_that_is_put_off_backs_off_alone_for_four_days(
    club, mail_server, clock
):
    mail_server.replies["ann@example.org"] = "450 Try later"
    queue_email("ann@example.org", "Hello", "A secret link")
    tell(club)
    waits, hello = [], Email.objects.filter(subject="Hello")
    with mail_server:
        for _ in range(7):
            send_mail(timezone.now())
            assert len(mail_server.messages) == 1
            waits.append(
                round((hello.get().due_at - timezone.now()) / timedelta(minutes=1))
            )
            clock.skip(minutes=waits[-1])
        send_mail(from_now(days=4))
    assert waits == [1, 2, 4, 8, 16, 30, 30]
    assert (hello.get().due_at, hello.get().body) == (None, "")


def test_a_batch_shares_one_connection_and_keeps_its_order(club, mail_server, settings):
    settings.EMAIL_HOST_USER, settings.EMAIL_HOST_PASSWORD = "site", "secret"
    for number in range(30):
        tell(club, str(number))
    assert [int(message["Subject"]) for message in sent(mail_server)] == list(range(30))
    assert (mail_server.connections, mail_server.logins) == (1, [("site", "secret")])


@pytest.mark.parametrize(
    ("step", "reply", "shown"),
    [
        ("greeting", "421 Too busy", "asked this site to wait"),
        ("login", "454 Too many logins", "asked this site to wait"),
        ("login", "535 Wrong password", "name and password"),
    ],
)
def test_a_server_that_turns_us_away_pauses_the_whole_outbox(
    club, mail_server, settings, clock, step, reply, shown
):
    settings.EMAIL_HOST_USER, settings.EMAIL_HOST_PASSWORD = "site", "secret"
    with mail_server:
        mail_server.replies[step] = reply
        # Tries are due after 0, 1 and 3 minutes, however much mail is written
        # meanwhile.
        for number in range(10):
            tell(club, str(number))
            send_mail(timezone.now())
            clock.skip(seconds=31)
        assert mail_server.connections == 3
        page = club.commissioner.pages.get(f"/leagues/{club.league.id}/mail/").text
        assert all(
            words in page for words in (shown, "all email waits until", "Still trying")
        )
        mail_server.replies.clear()
        send_mail(from_now(minutes=3))
    assert [int(message["Subject"]) for message in mail_server.messages] == list(
        range(10)
    )
    assert not MailPause.objects.exists()


def test_a_message_that_the_server_hangs_up_on_holds_back_no_other_for_good(
    club, mail_server
):
    mail_server.replies["One"] = "421 Closing"
    for subject in ("One", "Two"):
        tell(club, subject)
    with mail_server:
        for seconds in (0, 30):
            send_mail(from_now(seconds=seconds))
        assert (mail_server.connections, mail_server.messages) == (1, [])
        send_mail(from_now(minutes=2))
    assert [message["Subject"] for message in mail_server.messages] == ["Two"]


def test_mail_is_given_up_when_its_server_stays_down(mail_server, db):
    queue_email("ann@example.org", "Hello", "A secret link")
    send_mail(from_now(days=3))
    assert Email.objects.get().due_at
    send_mail(from_now(days=5))
    assert (Email.objects.get().due_at, Email.objects.get().body) == (None, "")


def test_mail_does_not_wait_for_a_clock_that_was_set_back(club, mail_server, clock):
    tell(club)
    send_mail(timezone.now())
    Email.objects.update(attempts=1)
    clock.skip(days=-300)
    assert len(sent(mail_server)) == 1


def configure(settings, monkeypatch, url):
    monkeypatch.setenv("EMAIL_URL", url)
    for name, value in environment.mail().items():
        setattr(settings, name, value)


@pytest.mark.parametrize(
    ("typed", "password"),
    [
        ("a/b+c=", "a/b+c="),
        ("p@s:s?w#o[r]d %", "p@s:s?w#o[r]d %"),
        ("a%2Fb%25", "a/b%"),
    ],
)
def test_a_password_works_as_it_is_pasted(
    club, mail_server, settings, monkeypatch, typed, password
):
    configure(
        settings,
        monkeypatch,
        f"smtp://me@example.org:{typed}@127.0.0.1:{mail_server.port}",
    )
    tell(club)
    assert (len(sent(mail_server)), mail_server.logins) == (
        1,
        [("me@example.org", password)],
    )


@pytest.mark.parametrize(
    "url",
    [
        "smtp://me:hunter/2",
        "smtp://me:hunter2é@host",
        "me:hunter2@host",
        "smtp://[hunter",
    ],
)
def test_a_mail_address_that_cannot_work_is_refused_without_its_password(
    settings, monkeypatch, url
):
    with pytest.raises(ImproperlyConfigured, match="EMAIL_URL must") as refusal:
        configure(settings, monkeypatch, url)
    assert "hunter" not in "".join(traceback.format_exception(refusal.value))


@pytest.mark.parametrize(
    ("port", "option"), [(465, "ssl_context"), (587, "tls_context")]
)
def test_smtps_speaks_tls_at_once_on_465_and_asks_for_it_elsewhere(
    club, mail_server, settings, monkeypatch, tmp_path, port, option
):
    mail_server.options[option] = own_certificate(tmp_path)
    mail_server.options["require_starttls"] = True
    configure(settings, monkeypatch, f"smtps://127.0.0.1:{port}")
    settings.EMAIL_PORT = mail_server.port
    tell(club)
    assert sent(mail_server) == []
    assert "could not be reached securely" in Email.objects.get().error
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "cert"))
    retry_mail(club.commissioner.actor, club.league)
    assert len(sent(mail_server)) == 1


def test_a_director_sees_the_recipients_first_and_a_double_click_sends_once(
    club, mail_server
):
    event, pages = club.event(10), club.director.pages
    for seed in range(4, 11):
        check_in(event.actor, event[seed])
    Email.objects.all().delete()
    address = f"/tournaments/{event.tournament.id}/write/?group=absent"
    listed = re.findall(r'name="people" value="(\w+)"', page := pages.get(address).text)
    assert (
        len(listed),
        "Coach 1 (inbox and email)" in page,
        Email.objects.count(),
    ) == (3, True, 0)
    for _ in range(2):
        pages.post(
            address,
            {
                "people": listed,
                "text": "Please check in.",
                "csrfmiddlewaretoken": "same",
            },
        )
    assert {m["To"] for m in sent(mail_server)} == {
        event.coaches[seed].account.email for seed in (1, 2, 3)
    }
    assert Email.objects.count() == 3
    stranger = {"people": [club.outsider.person.id], "text": "Hello"}
    assert (
        club.director.api.post(
            f"tournaments/{event.tournament.id}/messages/", **stranger
        ).status_code
        == 400
    )
