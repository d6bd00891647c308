"""The most screens or taps that the commonest errands may take, counted in a real
browser.
"""

from urllib.parse import urlsplit

import pytest
from django.urls import resolve
from playwright.sync_api import expect

from inspections.services.rosters.rosters import fill_roster
from inspections.services.waivers.waivers import request_waiver
from tests.support.browsing import PASSWORD, fill, found_league, press, says, snap
from tests.support.scheduled_event import ScheduledEvent


def watch(page):
    """The name of each page that loads from now on.

    A form that comes back counts again.
    """
    loaded = []
    page.on(
        "domcontentloaded",
        lambda _: loaded.append(resolve(urlsplit(page.url).path).url_name),
    )
    return loaded


@pytest.mark.usefixtures("tables_made")
def test_five_screens_from_the_first_link_to_a_published_bracket_of_eight(
    installation, screens
):
    page = screens.open("about:blank", timezone_id="America/Chicago")
    loaded = watch(page)
    page.goto(installation.serve().setup_link)
    found_league(page)
    press(page, "Create the first")
    coaches = [
        f"{name} Vale"
        for name in ("Ann", "Bea", "Cy", "Dot", "Eli", "Flo", "Gus", "Hal")
    ]
    fill(page, name="Winter Open", teams="\n".join(coaches))
    snap(page, "bar new tournament")
    press(page, "Create it")
    expect(page.locator("[data-arrange=seeds] .main")).to_have_text(coaches)
    snap(page, "bar draw")
    press(page, "Draw and publish")
    assert loaded == ["setup", "home", "tournament_create", "stage_draw", "stage"]
    expect(screens.open(page.url, "phone").locator("svg.bracket a")).to_have_count(7)


def test_a_coach_sees_their_next_game_on_signing_in(site, club, screens):
    hall = ScheduledEvent(club, 2, 1)
    hall.plan()
    account = hall.event.coaches[1].account
    account.set_password(PASSWORD)
    account.save()
    page = screens.open(site, "phone")
    press(page, "Sign in")
    fill(page, email=account.email, password=PASSWORD)
    page.keyboard.press("Enter")
    for words in ("Board 1", "9:00 am", "T2", "Dark"):
        expect(page.locator(".next-game dd", has_text=words)).to_be_in_viewport(ratio=1)


def test_a_score_is_reported_in_three_screens_and_confirmed_in_one_tap(
    site, club, screens
):
    event = club.event(2)
    event.draw()
    reporter = screens.open(site, "phone", event.coaches[1])
    snap(reporter, "bar coach home")
    loaded = watch(reporter)
    press(reporter, "Report the score")
    fill(reporter, T1=21, T2=14)
    press(reporter, "Send to my opponent")
    says(reporter, "Waiting for the other coach")
    assert ["home", *loaded] == ["home", "result_enter", "match"]

    opponent = screens.open(site, "phone", event.coaches[2])
    says(opponent, "Your opponent reports T1 21, T2 14.")
    snap(opponent, "bar confirm")
    press(opponent, "Confirm", exact=True)
    assert event.champion == "T1"


@pytest.fixture
def heavy(site, club):
    event = club.event(1, inspection_required=True)
    figure = fill_roster(event.actor, event[1])[0]
    event.weigh(figure, "3.41")
    return event.coaches[1], figure


def test_two_screens_from_a_failed_reading_to_a_filed_waiver(site, screens, heavy):
    coach, figure = heavy
    page = screens.open(site, "phone", coach)
    says(page, "Weight 3.41 g is 0.06 g over")
    loaded = watch(page)
    press(page, "Ask for a waiver")
    fill(page, why="The glue from a repair")
    press(page, "Ask the committee")
    assert (loaded, figure.verdict.status) == (
        ["figure_waiver", "waiver"],
        "waiver_pending",
    )


def test_the_chair_decides_on_one_screen(site, club, screens, heavy):
    coach, figure = heavy
    request_waiver(coach.actor, figure, "weight_g", "3.41", "The glue from a repair")
    page = screens.open(site, "phone", club.committee_chair)
    loaded = watch(page)
    press(page, "Decide")
    for evidence in ("The glue from a repair", "0.06 g over"):
        says(page, evidence)
    fill(page, your_reason="An honest repair")
    press(page, "Grant")
    assert (set(loaded), figure.verdict.status) == ({"waiver"}, "waived")


@pytest.mark.usefixtures("tables_made")
def test_five_screens_from_the_first_link_to_a_solitaire_seasons_first_result(
    installation, screens
):
    page = screens.open("about:blank", "phone", timezone_id="America/Chicago")
    loaded = watch(page)
    page.goto(installation.serve().setup_link)
    page.get_by_label("Just me").check()
    found_league(page)
    teams = [f"Team {n}, Division {n % 8}" for n in range(32)]
    fill(page, name="1975", teams="\n".join(teams))
    press(page, "Start the season")
    snap(page, "solitaire season")
    press(page, "Enter the score")
    page.locator("[name=home_score]").fill("21")
    page.locator("[name=visitor_score]").fill("14")
    press(page, "Save as final")
    says(page, "The result is final.")
    assert loaded == [
        "setup",
        "tournament_create",
        "tournament",
        "result_enter",
        "match",
    ]

    press(page, "On to the next game")
    press(page, "Keep score live")
    assert not page.get_by_role("button", name="Sign", exact=True).count()
