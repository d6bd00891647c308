"""A visit that is interrupted or repeated, and the same work on paper."""

import re
from uuid import uuid4

import pytest
from playwright.sync_api import expect

from inspections.services.rosters.rosters import add_figure, fill_roster
from inspections.services.station.inspections import inspect_figure
from inspections.services.station.metal import record_metal
from inspections.services.station.rechecks import recall_figure, report_alteration
from inspections.services.station.tablets import offer_pairing, set_pin
from inspections.services.waivers.petitions import decide
from inspections.services.waivers.substances import request_substance
from tests.support.browsing import fill, press, says, snap
from tests.support.station import look, unlock


@pytest.fixture
def event(site, club):
    event = club.event(1, inspection_required=True)
    event.figures = fill_roster(event.actor, event[1])
    for step, note in (("declared", "A spring"), ("detected", "")):
        record_metal(event.actor, event[1], uuid4(), step, [event.figures[-1].id], note)
    return event


@pytest.fixture
def tablet(club, screens, event):
    def open_with(verb):
        set_pin(event.actor, event.tournament, club.official.person, "2468")
        page = screens.open(
            offer_pairing(event.actor, event.tournament, "Scale 1")[1], "tablet"
        )
        press(page, "Pair this tablet")
        unlock(page, "Official", "2468")
        press(page, f"{verb} T1")
        return page

    return open_with


def comes_back_to(page, words):
    says(page, "All sent")
    for interrupt in (lambda: press(page, "Lock"), page.reload):
        interrupt()
        unlock(page, "Official", "2468")
        expect(page.locator(".scale h3")).to_have_text(words)


def test_an_interrupted_tray_goes_on_from_where_it_was(tablet):
    page = tablet("Inspect")
    page.keyboard.type("341")
    press(page, "Skip")
    page.keyboard.type("330")
    comes_back_to(page, "Dark 55")
    page.keyboard.type("330" * 21)
    comes_back_to(page, "Weighing done")

    press(page, "Go on to the checks")
    page.context.set_offline(True)
    press(page, "I checked these 23")
    says(page, "Dark 12: Weight 3.41 g is 0.06 g over the 3.35 g limit.")


def test_on_a_phone_the_figure_the_keypad_and_undo_are_all_in_sight(tablet):
    page = tablet("Inspect")
    page.set_viewport_size({"width": 360, "height": 740})
    page.keyboard.type("341")
    says(page, "fails")
    snap(page, "station phone weighing")
    for part in (".station-bar", ".scale", ".keypad", ".actions"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)


def test_an_interrupted_recheck_does_not_return_to_a_second_failure(event, tablet):
    for place, figure in enumerate(event.figures):
        event.weigh(figure, "3.41" if place < 2 else "3.30")
    page = tablet("Recheck")
    page.keyboard.type("340")
    comes_back_to(page, "Dark 22")


def test_a_height_is_rechecked_with_the_gauge_and_each_figure_counts_once(
    event, tablet
):
    for place, figure in enumerate(event.figures):
        event.weigh(figure, "3.30", height_mm="41" if place < 5 else "38")
    page = tablet("Recheck")
    says(page, "Height 41 mm is 2 mm over the 39 mm limit. Tap it to check it again.")
    expect(page.get_by_role("button", name="I checked")).to_have_count(0)
    expect(page.locator(".tile").last).to_be_in_viewport(ratio=1)
    look(page, "five failures")
    press(page, "2 Weigh")
    press(page, "Dark 12")
    page.keyboard.type("330")
    says(page, "3.30 g is fine, but it is out until seen under Checks")
    recall_figure(event.actor, event.figures[9], "At random")
    press(page, "All teams")
    says(page, "17 of 23 may play")
    press(page, "Recheck T1")
    for words in ("3 Checks", "Dark 12"):
        press(page, words)
    fill(page, height="39")
    press(page, "Save")
    says(page, "All sent")
    press(page, "I checked these 1")
    says(page, "18 pass, 5 out.")


def test_a_scales_header_is_skipped_and_an_unsettled_weight_or_another_unit_refused(
    event, tablet
):
    page = tablet("Inspect")
    page.keyboard.type("ST,GS,+  3.21 g\nST,NT,0003.22g\nUS,GS,+  2.90 g\n")
    says(page, "The scale had not settled")
    page.keyboard.type("ST,GS,-  3.21 g\n")
    says(page, "“ST,GS,- 3.21 g” is not a weight")
    for line, unit in (
        ("ST,GS,+  2.19 dwt", "dwt"),
        ("3.30\tct", "ct"),
        ("3359 mg", "mg"),
    ):
        page.keyboard.type(f"{line}\n")
        says(page, f"The scale is set to {unit}. Switch it to grams")
    says(page, "All sent")
    assert [r.value for figure in event.figures for r in figure.verdict.readings] == [
        3210,
        3220,
    ]


def test_the_metal_step_says_what_was_declared_and_marks_what_is_tapped(tablet):
    page = tablet("Inspect")
    press(page, "1 Metal")
    says(page, "The coach declared metal in Triple threat 7. A spring")
    says(page, "The detector found metal in Triple threat 7.")
    press(page, "Declare again")
    press(page, "Dark 22")
    expect(page.locator(".tile[aria-pressed=true]")).to_contain_text("✓ Declared")
    expect(page.locator(".tiles")).not_to_contain_text("To weigh")
    look(page, "metal declared")


def test_a_late_figure_waits_for_the_detector_and_a_double_tap_counts_once(
    club, event, tablet
):
    def double_tap(name):
        key = page.get_by_role("button", name=name, exact=True)
        key.hover()
        key.dblclick(force=True)

    event.tournament.save_checked(metal_check=True)
    for figure in event.figures:
        event.weigh(figure, "3.30")
    late = add_figure(event.actor, event[1], "99", uniform="dark")
    add_figure(event.actor, event[1], "98", uniform="dark")
    page = tablet("Resume")
    says(page, "New or changed since the metal check: Dark 99 and Dark 98.")
    double_tap("No metal declared")
    says(page, "Now use the detector")
    press(page, "2 Weigh")
    page.keyboard.type("32")
    double_tap("3")
    expect(page.locator(".digits")).to_have_text("_.__")
    page.keyboard.type("330")
    press(page, "Go on to the checks")
    double_tap("I checked these 2: all else is in order")
    says(page, "23 pass, 0 out, 2 waiting for the metal check.")
    look(page, "waiting for the detector")
    press(page, "Do the metal check")
    press(page, "No metal found")
    says(page, "All sent")
    late.refresh_from_db()
    assert (late.verdict.status, late.verdict.weight, late.metal_checks.count()) == (
        "passed",
        3230,
        2,
    )


def test_what_happens_elsewhere_while_a_figure_is_open_is_not_overridden(event, tablet):
    changed, magnet = event.figures[:2]
    page = tablet("Inspect")
    report_alteration(event.coaches[1].actor, changed, "New base")
    page.keyboard.type("330")
    says(page, "Dark 12: 3.30 g does not count")
    says(page, "Dark 12 must be weighed again. Altered: New base")
    look(page, "changed while open")
    page.keyboard.type("331")
    press(page, "Dark 12")
    page.keyboard.type("332")
    says(page, "All sent")
    says(page, "Dark 12: 3.32 g passes")

    press(page, "3 Checks")
    press(page, "Dark 22")
    inspect_figure(event.actor, magnet, uuid4(), {}, faults=["magnet"])
    press(page, "Save")
    says(page, "Two inspections disagree")
    says(page, "All sent")
    assert magnet.verdict.status == "recheck"


def test_the_paper_sheet_prints_a_minimum_roster_on_one_page(
    site, club, screens, event
):
    putty = request_substance(
        event.coaches[1].actor, event.tournament, "Tungsten putty", "Clean"
    )
    decide(event.actor, putty, True, "Tested", "Under the base only")
    for figure in event.figures[:5]:
        event.weigh(figure, "3.41")
    page = screens.open(site + event[1].get_absolute_url(), "tablet", club.official)
    snap(page, "team with five failures")
    press(page, "Paper sheet")
    look(page, "paper sheet")
    page.emulate_media(media="print")
    snap(page, "paper sheet printed")
    for words in (
        "Inspection sheet for T1 · Open",
        "4.00 g, 50 mm",
        "Fault",
        "Signature",
    ):
        expect(page.get_by_text(words, exact=True)).to_be_visible()
    expect(page.get_by_label("Who inspected?")).to_be_hidden()
    printed = page.pdf(
        format="Letter", margin=dict.fromkeys(("top", "right", "bottom", "left"), "1cm")
    )
    assert len(re.findall(rb"/Type\s*/Page\b", printed)) == 1
