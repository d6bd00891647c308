"""From a new laptop to the hall and on to another laptop, by clicking alone."""

import os
from zipfile import ZipFile

import pytest
from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

from tests.support.browsing import (
    PASSWORD,
    fill,
    found_league,
    home,
    press,
    press_more,
    says,
    snap,
)
from tests.support.console import tap
from tests.support.installation import Installation, eventually
from tests.support.usable import axe_faults, width_faults
from tournaments.services.cards import make_cards


def check(page, name):
    snap(page, f"laptop {name}")
    page.evaluate(AXE_SCRIPT)
    assert width_faults(page) + axe_faults(page) == []


@pytest.mark.usefixtures("tables_made")
def test_an_operator_needs_no_terminal(installation, screens, tmp_path_factory):
    page = screens.open(installation.serve().setup_link, "phone")
    found_league(page)
    press(page, "This installation")
    press(page, "Open it to the hall")
    says(page, "Close it to the hall")
    check(page, "installation")

    press(page, "Set up email")
    fill(page, its_app_password="abcd efgh")
    press(page, "Send a test message and save")
    says(page, "Type the outgoing (SMTP) server for example.org")
    check(page, "mail")
    press(page, "Cancel")

    press(page, "Make a reset link")
    fill(page, the_address="M@example.org")
    press(page, "Make their link")
    assert "/account/reset/" in page.get_by_label("The link for").input_value()
    check(page, "reset link")
    press(page, "Done")

    # Larger than anything else that a stranger may send.
    (installation.data / "uploads").mkdir(exist_ok=True)
    (installation.data / "uploads/photo.jpg").write_bytes(os.urandom(7_000_000))
    press(page, "Download or copy")
    with page.expect_download() as download:
        press(page, "Download a backup")
    backup = download.value.path()
    press(page, "Cancel")
    press(page, "Shut down")
    press(page, "Shut down")
    says(page, "Boardtime has shut down")
    check(page, "shut down")
    assert installation.server.wait(60) == 0

    with Installation(tmp_path_factory.mktemp("new")) as new:
        page = screens.open(new.serve().setup_link)
        press(page, "Restore a backup instead")
        page.get_by_label("Your backup").set_input_files(__file__)
        press(page, "Restore", exact=True)
        says(page, "That file is damaged or is not a Boardtime backup")
        check(page, "restore")
        page.get_by_label("Your backup").set_input_files(backup)
        page.get_by_role("button", name="Restore").click(timeout=180_000)
        says(page, "Everything is restored")
        fill(page, email="m@example.org", password=PASSWORD)
        page.get_by_role("button", name="Sign in").click()
        says(page, "Hum League")
        assert (new.data / "uploads/photo.jpg").stat().st_size == 7_000_000

        # It is already using the restored key, so a restart signs nobody out.
        new.stop()
        new.serve(port=int(new.url.rpartition(":")[2]))
        says(home(page), "Hum League")
        assert "Traceback" not in new.output


def test_a_referee_keeps_score_with_a_card_until_it_is_revoked(site, club, screens):
    event = club.event(2)
    event.draw()
    make_cards(event.actor, event.tournament)
    director = screens.open(
        site + event.tournament.get_absolute_url(), member=club.commissioner
    )
    referee = club.referee.person
    press_more(director, "Sign-in cards")
    press(director, "Make 1 missing card")
    press(director, f"Show {referee}'s card")
    code = director.locator(".card-code").inner_text()
    snap(director, "laptop cards")

    tablet = screens.open(f"{site}/account/sign-in/", "tablet")
    snap(tablet, "tablet sign in over hall wifi")
    fill(tablet, the_code=code.lower())
    press(tablet, "Use my card")
    says(tablet, "You are signed in to Open")
    snap(tablet, "tablet card home")
    match = event.game(1, 2)
    tablet.goto(f"{site}/games/{match.id}/console/")
    tap(tablet, "Score only")
    tap(tablet, "Kick off to T1")
    eventually(lambda: event.game(1, 2).status == "live")

    press(director, "Done")
    press(director, f"Revoke {referee}'s card")
    press(director, "Revoke it")
    tap(tablet, "Touchdown", within="T1")
    expect(tablet.locator("body")).to_contain_text(f"waiting for {referee} to sign in")


def test_the_website_works_from_a_folder(site, club, screens, tmp_path):
    event = club.event(4)
    event.draw()
    event.play_out()
    page = screens.open(site + club.league.get_absolute_url(), member=club.commissioner)
    press_more(page, "Publish as a website")
    with page.expect_download() as download:
        press(page, "Download the website")
    with ZipFile(download.value.path()) as archive:
        archive.extractall(tmp_path)

    page = screens.open((tmp_path / "index.html").as_uri(), "phone")
    missing = []
    page.on("requestfailed", lambda request: missing.append(request.url))
    press(page, "Teams", exact=True)
    press(page, "T1")
    expect(page.locator("footer")).to_contain_text("As it stood on")
    assert page.url.startswith("file:")
    assert missing == []
    check(page, "website")
