"""From an event's page to the desk, and the scale's check at the station."""

from uuid import uuid4

from playwright.sync_api import expect

from inspections.models import Figure, Inspection
from inspections.services.station.metal import record_metal
from tests.support.browsing import fill, press, says, snap
from tests.support.rosters import paste_roster
from tests.support.station import weigh


def test_a_stranger_signs_up_and_an_official_takes_the_fee(site, club, screens):
    tournament = club.event(registration="anyone").tournament
    address = f"{site}{tournament.get_absolute_url()}"
    director = screens.open(address, "laptop", club.director)
    press(director, "Add a description, a fee or questions")
    fill(director, entry_fee="$25", how_to_pay="Cash at the door")
    press(director, "Save")
    press(director, "Add a question")
    fill(director, question="Phone")
    press(director, "Add question")

    coach = screens.open(address, "phone")
    press(coach, "Register your team")
    fill(coach, your_name="Ann Vale", email="ann@example.org", phone="555-0100")
    press(coach, "Register", exact=True)
    says(coach, "Ann Vale is registered.")

    desk = screens.open(f"{address}check-in/", "phone", club.official)
    press(desk, "Check in Ann Vale")
    press(desk, "Mark $25 paid")
    says(desk, "$25 collected")
    snap(desk, "desk")
    press(desk, "Undo payment of Ann Vale")
    says(desk, "$25 still owed")
    press(desk, "Details")
    says(desk, "555-0100")


def test_a_scale_fails_offline_and_its_weights_are_called_back(site, club, screens):
    event = club.event(1, inspection_required=True)
    paste_roster(event.actor, event[1], "20 dark\n21 dark")
    for step in ("declared", "detected"):
        record_metal(event.actor, event[1], uuid4(), step, [])
    address = f"{site}/tournaments/{event.tournament.id}/station/"
    page = screens.open(address, "tablet", club.official)

    def check(shown, **name):
        press(page, "Check the scale")
        if name:
            page.get_by_text("This is a different scale").click()
        fill(page, the_test_weight="5", what_the_scale_shows=shown, **name)
        snap(page, "scale check")
        press(page, "Record the check")

    says(page, "T1")
    page.context.set_offline(True)
    check("5.02", its_name="Blue")
    says(page, "✓ Good")
    weigh(page, "328")
    press(page, "All teams")
    check("5.03")
    says(page, "Blue failed its check")
    weigh(page, "320", "Resume")
    says(page, "Not recorded. Blue must pass a check first")
    press(page, "All teams")
    page.context.set_offline(False)
    expect(page.get_by_role("link", name="See what it weighed")).to_be_visible(
        timeout=10000
    )
    snap(page, "scale failed")
    press(page, "See what it weighed")
    snap(page, "scale doubted")
    press(page, "Call back 1 figure")
    says(page, "1 figure called back")
    assert Inspection.objects.first().scale == "Blue"
    assert Figure.objects.first().verdict.status == "recheck"
