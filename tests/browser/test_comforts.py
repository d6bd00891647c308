"""What holds all over the site: the keyboard, progress and error pages."""

import pytest
from django.test import override_settings
from playwright.sync_api import expect

from league.services.limits import check_rate
from tests.support.browsing import fill, press, snap
from tests.support.photos import photo
from tests.support.usable import faults_of

# Chromium answers no questions about a page while it waits for the next, so the page
# speaks up itself.
TELL_OF_PROGRESS = """new MutationObserver(() => {
  const note = document.querySelector(".progress[role=status]");
  if (note?.offsetHeight) console.log(note.textContent);
}).observe(document.body, { childList: true, subtree: true })"""


def tab_to(page, words):
    for _ in range(40):
        page.keyboard.press("Tab")
        if page.evaluate(
            "(document.activeElement.labels?.[0] ?? document.activeElement).innerText"
        ).startswith(words):
            return
    pytest.fail(f"Tab never came to {words}")


def follow(page, words=None):
    if words:
        tab_to(page, words)
    with page.expect_navigation():
        page.keyboard.press("Enter")


def test_a_score_is_reported_and_confirmed_by_keyboard_alone(site, club, screens):
    event = club.event(2)
    event.draw()
    page = screens.open(site, member=event.coaches[1])
    tab_to(page, "Skip to the content")
    page.keyboard.press("Enter")
    page.keyboard.press("Tab")
    expect(page.locator("main :focus")).to_contain_text("T2")
    follow(page)
    follow(page, "Report the score")
    tab_to(page, "T1")
    for key in ("2", "1", "Tab", "1", "4"):
        page.keyboard.press(key)
    follow(page)

    page = screens.open(
        site + event.game(1, 2).get_absolute_url(), member=event.coaches[2]
    )
    follow(page, "Confirm this score")
    assert str(event.game(1, 2).result) == "T1 21, T2 14"


def said_while_held(page, name):
    """Presses something, holds its reply until the page shows progress, and gives the
    words shown.
    """
    held = []
    page.route(
        "**/*",
        lambda route: (
            held.append(route)
            if route.request.is_navigation_request()
            else route.fallback()
        ),
    )
    page.evaluate(TELL_OF_PROGRESS)
    control = (
        page.get_by_role("button", name=name)
        .or_(page.get_by_role("link", name=name))
        .first
    )
    with page.expect_console_message(lambda message: message.type == "log") as said:
        control.click(no_wait_after=True)
    while not held:
        page.wait_for_timeout(20)
    held[0].continue_()
    page.unroute("**/*")
    return said.value.text


def test_a_slow_link_upload_form_or_download_shows_progress_until_it_is_answered(
    site, club, screens
):
    event = club.event(2)
    event.draw()
    page = screens.open(
        site + event.game(1, 2).get_absolute_url(), "phone", event.coaches[1]
    )
    page.get_by_text("Manage game").click()
    assert said_while_held(page, "File a protest") == "Loading…"
    fill(page, what_happened="A tilted board")
    page.get_by_label("Photos").set_input_files(
        {"name": "a.jpg", "mimeType": "image/jpeg", "buffer": photo().read()}
    )
    assert said_while_held(page, "File the protest") == "Uploading…"
    expect(page.locator("main")).to_contain_text("Your protest is filed")
    press(page, "Reply or add photos")
    fill(page, your_reply="And a loose motor")
    assert said_while_held(page, "Send the reply") == "Working…"
    expect(page.get_by_text("Sent.")).to_be_visible()
    press(page, "Export")
    with page.expect_download():
        assert said_while_held(page, "Download") == "Loading…"
    expect(page.locator(".progress")).to_have_count(0)


def test_each_error_page_says_what_happened_and_what_to_do(
    site, club, screens, settings, monkeypatch
):
    event = club.event(2)
    page = screens.open(f"{site}/account/notices/", "phone", event.coaches[1])

    def shows(status, heading, advice, cause):
        with page.expect_navigation() as arrival:
            cause()
        assert (arrival.value.status, page.locator("h1").inner_text()) == (
            status,
            heading,
        )
        expect(page.locator("#advice")).to_contain_text(advice)
        snap(page, f"error {heading}")
        assert faults_of(page) == []
        with page.expect_navigation():
            press(page, "Go back")
        expect(page.get_by_label("Time zone")).to_be_visible()

    def visit(path):
        return lambda: page.evaluate("(path) => { location.href = path }", path)

    def save():
        press(page, "Save")

    shows(
        404, "There is nothing here", "ask them for a new one", visit("/no-such-page/")
    )
    shows(
        403,
        "That is not yours to do",
        "ask the tournament's director",
        visit(f"/leagues/{club.league.id}/people/"),
    )
    with monkeypatch.context() as patch:
        patch.setattr(
            "league.views.pages.check_rate",
            lambda *_, **__: check_rate("links", "hall", 0, minutes=1),
        )
        shows(
            429, "Please wait a little", "try again shortly", visit("/invitations/any/")
        )
    with monkeypatch.context() as patch:
        patch.setattr("boardtime.views.home.next_games", lambda actor: 1 / 0)
        shows(
            500, "Boardtime fumbled", "check whether your change was saved", visit("/")
        )
    with override_settings(DATA_UPLOAD_MAX_MEMORY_SIZE=10):
        shows(413, "That is too large", "try again with less", save)
    page.evaluate("document.forms[0].enctype = 'multipart/form-data'")
    broken = {"content-type": "multipart/form-data"}
    page.route(
        "**/notices/",
        lambda route: route.continue_(headers=route.request.headers | broken),
        times=1,
    )
    shows(400, "That did not work", "check what you entered", save)
    page.context.clear_cookies(name=settings.CSRF_COOKIE_NAME)
    shows(403, "That page was out of date", "reload the page", save)
