import re
from datetime import UTC, datetime, timedelta

import pytest
from django.test import Client
from django.utils import timezone
from icalendar import Calendar

from boardtime.ticks import tick
from league.models import Email
from league.services.notices import notify
from league.services.people import add_person
from league.services.preferences import set_preferences
from tests.support.clock import yearless
from tests.support.smtp import MailServer
from tournaments.services.attendance import check_in
from tournaments.services.schedules import place_match, postpone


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


def test_a_game_comes_as_text_html_and_a_calendar_entry_in_the_readers_zone(club, mail_server):
    event = club.event(2, name="<b>Open</b>, 2026")
    event.draw()
    match, reader = event.game(1, 2), event.coaches[1]
    set_preferences(reader.actor, "America/Los_Angeles")
    Email.objects.all().delete()
    starts = datetime(2026, 11, 7, 18, 30, tzinfo=UTC)
    place_match(event.actor, match, starts_at=starts)
    mail = {message["To"]: message for message in sent(mail_server)}
    own, other = mail[reader.account.email], mail[event.coaches[2].account.email]
    assert "Kickoff: Sat Nov 7, 10:30 am PST" in yearless(own.get_body(["plain"]).get_content())
    assert "Kickoff: Sat Nov 7, 1:30 pm EST" in yearless(other.get_body(["html"]).get_content())
    game = attached_game(own)
    assert (game.start, game["summary"]) == (starts, "Game 1 (T1 v T2), <b>Open</b>, 2026")
    postpone(event.actor, match, "<i>Snow</i>")
    message = sent(mail_server)[0]
    assert "&lt;i&gt;Snow" in message.get_body(["html"]).get_content()
    assert "<i>Snow" in message.get_body(["plain"]).get_content()
    cancelled = attached_game(message)
    assert (cancelled["uid"], cancelled["status"]) == (game["uid"], "CANCELLED")
    assert cancelled["sequence"] > game["sequence"]


def attached_game(message):
    [attachment] = message.iter_attachments()
    [game] = Calendar.from_ical(attachment.get_content()).events
    return game


@pytest.mark.parametrize("signed_up", [True, False])
def test_one_click_unsubscribes_with_no_cookie_and_opening_the_link_does_not(club, mail_server, signed_up):
    newcomer = add_person(club.commissioner.actor, club.league, "Ann", "ann@example.org")
    person = club.commissioner.person if signed_up else newcomer
    notify([person.id], "test", "One", club.league)
    [message] = sent(mail_server)
    assert message["List-Unsubscribe-Post"] == "List-Unsubscribe=One-Click"
    link, mail_program = message["List-Unsubscribe"].strip("<> "), Client(enforce_csrf_checks=True)
    assert mail_program.post(f"{link[:-2]}x/").status_code == 404
    assert mail_program.get(link).status_code == 200
    notify([person.id], "test", "Two", club.league)
    assert len(sent(mail_server)) == 1
    notify([person.id], "test", "Queued", club.league)
    assert mail_program.post(link, {"List-Unsubscribe": "One-Click"}).status_code == 200
    notify([person.id], "test", "Three", club.league)
    assert (sent(mail_server), person.notices.count()) == ([], 4)


def test_a_family_gets_one_copy_at_its_account_and_only_on_the_topics_it_chose(club, mail_server):
    parent = club.commissioner
    child = add_person(parent.actor, club.league, "Kid", "old@example.org").save_checked(
        account=parent.account
    )
    parent.pages.post("/account/notices/", {"emailed": ["deadlines"]})
    for kind in ("deadline_reminder", "message"):
        notify([parent.person.id, child.id], kind, kind, club.league)
    assert [(m["To"], m["Subject"]) for m in sent(mail_server)] == [
        (parent.account.email, "deadline_reminder")
    ]
    assert "not a time zone" in parent.api.patch("preferences/", time_zone="Mars").json()["detail"]


def test_a_bad_address_backs_off_shows_on_the_page_and_can_be_corrected(club, mail_server, clock):
    boss, page = club.commissioner, f"/leagues/{club.league.id}/mail/"
    ann = add_person(boss.actor, club.league, "Ann", "typo@example.org")
    mail_server.unknown.add(ann.email)
    notify([ann.id], "test", "Hello", club.league)
    tell(club)
    waits = []
    with mail_server:
        while due := Email.objects.get(person=ann).due_at:
            waits.append(round((due - timezone.now()) / timedelta(minutes=1)))
            clock.skip(minutes=waits[-1])
            tick(timezone.now())
            assert len(mail_server.messages) == 1
    assert waits == [0, *(2**n for n in range(11))]
    assert all(words in boss.pages.get(page).text for words in ("No such mailbox", "Given up"))
    assert club.outsider.api.get(f"leagues/{club.outsider.person.league_id}/failed-mail/")["results"] == []
    ann.save_checked(email="ann@example.org")
    boss.pages.post(page)
    assert sent(mail_server)[-1]["To"] == "ann@example.org"
    assert "No email has failed" in boss.pages.get(page).text


def test_a_director_sees_the_recipients_first_and_a_double_click_sends_once(club, mail_server):
    event, pages = club.event(10), club.director.pages
    for seed in range(4, 11):
        check_in(event.actor, event[seed])
    Email.objects.all().delete()
    address = f"/tournaments/{event.tournament.id}/write/?group=absent"
    listed = re.findall(r'name="people" value="(\w+)"', page := pages.get(address).text)
    assert (len(listed), "Coach 1 (inbox and email)" in page, Email.objects.count()) == (3, True, 0)
    for _ in range(2):
        pages.post(address, {"people": listed, "text": "Please check in.", "csrfmiddlewaretoken": "same"})
    assert {m["To"] for m in sent(mail_server)} == {event.coaches[seed].account.email for seed in (1, 2, 3)}
    assert Email.objects.count() == 3
    stranger = {"people": [club.outsider.person.id], "text": "Hello"}
    assert (
        club.director.api.post(f"tournaments/{event.tournament.id}/messages/", **stranger).status_code == 400
    )
