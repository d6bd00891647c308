"""The station on a tablet, at an address that is not secure, as in a hall."""

from uuid import uuid4

import pytest
from django.contrib.sessions.models import Session
from playwright.sync_api import expect

from inspections.models import Inspection, Tablet
from inspections.services.station.tablets import offer_pairing, revoke_tablet, set_pin
from league.rules.access import Role
from tests.support.browsing import HALL, fill, press, says, snap
from tests.support.rosters import paste_roster
from tests.support.station import look, unlock, weigh

FULL_ROSTER = "\n".join([*map(str, range(20, 45)), "7 ttqb", "12 passer", "3 kicker"])


@pytest.fixture
def event(site, club):
    event = club.event(2, inspection_required=True)
    paste_roster(event.actor, event[1], "20 dark\n21 dark\n22 dark\n23 dark")
    return event


@pytest.fixture
def station(site, club, screens, event):
    def open_at(origin=site, size="tablet", **options):
        page = screens.open(
            f"{origin}/tournaments/{event.tournament.id}/station/",
            size,
            club.official,
            **options,
        )
        says(page, "T1")
        return page

    return open_at


def weights():
    return [
        reading["value"]
        for record in Inspection.objects.all()
        for reading in record.readings
    ]


def test_53_figures_take_159_taps_and_outlast_the_network(event, station):
    figures = paste_roster(event.actor, event[2], FULL_ROSTER)
    event.coaches[2].api.post(f"entries/{event[2].id}/queue/")
    page = station(has_touch=True)
    assert (len(figures), page.evaluate("isSecureContext")) == (53, False)
    look(page, "teams")
    press(page, "Inspect T2")
    look(page, "metal")
    press(page, "No metal declared")
    press(page, "No metal found")

    wanted = [3410 if place == 24 else 3000 + place % 36 * 10 for place in range(53)]
    keys = {
        key: page.get_by_role("button", name=key, exact=True).bounding_box()
        for key in "0123456789"
    }
    expect(page.locator(".tap-shield")).to_have_count(0)
    page.evaluate("window.taps = 0; addEventListener('click', () => window.taps++)")
    for place, value in enumerate(wanted):
        # The same key again at once would be a double tap.
        if place and str(value // 10)[0] == str(wanted[place - 1] // 10)[-1]:
            expect(page.locator(".tap-shield")).to_have_count(0)
        for key in str(value // 10):
            page.touchscreen.tap(keys[key]["x"] + 20, keys[key]["y"] + 20)
        if place == 24:
            says(page, "Dark 32: 3.41 g fails, 0.06 g over 3.35 g")
            says(page, "All sent")
            look(page, "weighing")
            page.context.set_offline(True)
    assert page.evaluate("window.taps") == 159
    says(page, "28 on this tablet: no connection")
    snap(page, "station tablet offline")
    assert len(weights()) == 25

    page.context.set_offline(False)
    says(page, "All sent")
    assert [
        figure.inspections.get().readings[0]["value"] for figure in figures
    ] == wanted
    assert Inspection.objects.count() == 53

    press(page, "Go on to the checks")
    press(page, "White 20")
    page.get_by_label("Tape or putty showing").check()
    look(page, "exception")
    press(page, "Save")
    look(page, "checks")
    press(page, "I checked these 52")
    expect(page.locator("main")).to_contain_text("This team may play", timeout=60_000)
    says(page, "51 pass, 2 out")
    look(page, "summary")
    assert len(weights()) == 53
    assert len(event.coaches[2].notices("inspection_called")) == 1

    press(page, "Next team")
    press(page, "Recheck T2")
    expect(page.locator(".tile")).to_have_count(2)
    says(page, "Dark 32")
    page.keyboard.type("301333")
    says(page, "All sent")
    assert [figures[24].verdict.status, figures[1].verdict.status] == [
        "passed",
        "failed",
    ]


def test_a_scale_types_and_slips_are_queried_or_undone(event, station):
    page = station()
    weigh(page, "+003.28 g\n3,3\n33.5\n")
    says(page, "Really 33.50 g?")
    press(page, "Type it again")
    page.keyboard.type("-3.3\n")
    says(page, "“-3.3” is not a weight")
    page.keyboard.type("382\n")
    press(page, "Undo")
    page.keyboard.type("328\n033")
    press(page, "Record it")
    says(page, "All sent")
    standing = [
        [reading.value for reading in figure.verdict.readings]
        for figure in event[1].figures.all()
    ]
    assert standing == [[3280], [3300], [3280], [330]]


def test_the_station_bars_undeclared_metal_asks_for_a_waiver_and_disqualifies(
    event, station
):
    page = station()
    for words in ("Inspect T1", "Dark 20", "Declare metal in 1"):
        press(page, words)
    says(page, "Say what the metal is")
    fill(page, what_is_the_metal="Lead tape under the base")
    for words in ("Declare metal in 1", "Dark 20", "Dark 21", "Metal found in 2"):
        press(page, words)
    says(page, "All sent")
    page.keyboard.type("341330330")
    says(page, "All sent")
    press(page, "Go on to the checks")
    for name, heading, act in (
        (
            "Dark 20",
            "Ask for a waiver, or disqualify",
            "Ask for a waiver for the coach",
        ),
        ("Dark 22", "Disqualify this figure", "Disqualify"),
    ):
        press(page, name)
        page.get_by_text(heading).click()
        fill(page, the_reason="As discussed")
        press(page, act)
    press(page, "I checked these 2")
    says(
        page,
        "short of 10 dark players, 11 white players and 1 triple-threat quarterback",
    )
    statuses = [figure.verdict.status for figure in event[1].figures.all()]
    assert statuses == ["waiver_pending", "failed", "disqualified", "passed"]


def test_work_outlasts_a_lost_answer_a_reload_and_an_expired_login(club, station):
    page = station()
    page.on("dialog", lambda dialog: dialog.accept())
    page.evaluate(
        "() => { const send = fetch; fetch = (...all) => send(...all).then(() => "
        "Promise.reject()); }"
    )
    weigh(page, "328330")
    says(page, "2 on this tablet: no connection")
    assert weights() == [3280]
    page.route("**/station/inspections/", lambda route: route.abort())
    page.reload()
    says(page, "2 on this tablet")

    Session.objects.all().delete()
    page.unroute_all()
    says(page, "waiting for Official to sign in")
    club.official.account.set_password("felt and foam")
    club.official.account.save()
    with page.expect_popup() as tab:
        press(page, "Sign in again")
    fill(tab.value, email=club.official.account.email, password="felt and foam")
    tab.value.keyboard.press("Enter")
    says(page, "All sent")
    assert weights() == [3280, 3300]


def test_leaving_waits_for_unsent_work_or_asks_if_it_cannot_be_sent(station):
    page, held = station(), []
    page.route("**/station/inspections/", lambda route: held.append(route))
    with page.expect_request("**/station/inspections/"):
        weigh(page, "328")
    page.get_by_role("link", name="Leave").click()
    says(page, "1 on this tablet: sending")
    with page.expect_event("dialog") as asked:
        page.once("dialog", lambda dialog: dialog.dismiss())
        held[0].abort()
    assert "Leave anyway?" in asked.value.message

    page.unroute_all()
    says(page, "All sent")
    page.keyboard.type("330331332")
    page.get_by_role("link", name="Leave").click()
    page.wait_for_url("**/inspection/")
    assert weights() == [3280, 3300, 3310, 3320]


def test_unsent_work_moves_by_file_and_a_disagreement_keeps_both(
    event, station, tmp_path
):
    first, second = station(), station(size="laptop")
    first.context.set_offline(True)
    weigh(first, "341330")
    weigh(second, "328")
    says(second, "All sent")
    first.get_by_text("Move unsent work").click()
    with first.expect_download() as download:
        press(first, "Save unsent work")
    download.value.save_as(tmp_path / "unsent.json")
    second.get_by_text("Move unsent work").click()
    second.get_by_label("Load a file").set_input_files(tmp_path / "unsent.json")
    says(second, "Loaded 2")
    says(second, "All sent")
    first.context.set_offline(False)
    says(first, "All sent")
    assert weights() == [3280, 3410, 3300]
    press(second, "Dark 20")
    says(
        second,
        "Two inspections disagree. One passed it: Weight 3.28 g. Weight 3.41 g is "
        "0.06 g over",
    )
    look(second, "disagreement")


def test_work_and_a_tray_saved_by_the_first_release_still_open_and_upload(
    club, event, station
):
    page, figure, name = (
        station(),
        event[1].figures.first(),
        f"station:{event.tournament.id}",
    )
    found = [
        ("metal", {"step": "declared", "figures": [], "note": ""}),
        ("metal", {"step": "detected", "figures": [], "note": ""}),
        (
            "inspections",
            {"figure": figure.id, "supersedes": [], "readings": {"weight_g": "3.28"}},
        ),
    ]
    saved = {
        "queue": name,
        "label": "",
        "refusal": "",
        "author": {"id": club.official.person.id, "name": "Official"},
    }
    items = []
    for order, (what, body) in enumerate(found):
        id, url = str(uuid4()), f"/api/v1/entries/{event[1].id}/station/{what}/"
        items.append(
            saved | {"id": id, "order": order, "url": url, "body": body | {"id": id}}
        )
    page.evaluate(
        """([name, items]) => new Promise((done) => {
          const copy = JSON.parse(localStorage.getItem(`boardtime:${name}`));
          delete copy.shape;
          for (const card of copy.teams.flatMap((team) => team.figures))
            delete card.records;
          localStorage.setItem(`boardtime:${name}`, JSON.stringify(copy));
          indexedDB.open("boardtime", 1).onsuccess = ({ target }) => {
            const saving = target.result.transaction("queue", "readwrite");
            for (const item of items) saving.objectStore("queue").put(item);
            saving.oncomplete = () => done();
          };
        })""",
        [name, items],
    )
    page.route("**/station/metal/", lambda route: route.abort())
    page.reload()
    press(page, "Resume T1")
    says(page, "3.28 g")
    page.unroute_all()
    says(page, "All sent")
    assert (weights(), event[1].metal_checks.count()) == ([3280], 2)


def test_officials_share_a_tablet_and_each_keeps_their_own_work(club, screens, event):
    ann, bob = (club.member(name, Role.OFFICIAL) for name in ("Ann", "Bob"))
    for official, pin in ((ann, "1357"), (bob, "2468")):
        set_pin(official.actor, event.tournament, official.person, pin)
    page = screens.open(
        offer_pairing(ann.actor, event.tournament, "Scale 1")[1], "tablet"
    )
    page.clock.install()
    press(page, "Pair this tablet")
    unlock(page, "Bob", "1111")
    says(page, "That is not the PIN")
    look(page, "lock")
    unlock(page, "Bob", "2468")
    press(page, "Lock")
    unlock(page, "Ann", "1357")
    says(page, "T1")

    page.context.set_offline(True)
    weigh(page, "328")
    page.clock.fast_forward("06:00")
    says(page, "Who is inspecting?")
    unlock(page, "Bob", "1357")
    says(page, "That is not the PIN")
    unlock(page, "Bob", "2468")
    press(page, "2 Weigh")
    page.keyboard.type("329")
    page.context.set_offline(False)
    says(page, "All sent")
    assert [(r.inspector.name, str(r.figure)) for r in Inspection.objects.all()] == [
        ("Ann", "Dark 20"),
        ("Bob", "Dark 21"),
    ]

    page.context.set_offline(True)
    page.keyboard.type("330")
    revoke_tablet(event.actor, Tablet.objects.get())
    page.context.set_offline(False)
    says(page, "does not count until the director accepts it")
    assert weights() == [3280, 3290]


def test_on_a_secure_origin_the_station_reloads_with_no_network(site, event, station):
    page = station(site.replace(HALL, "127.0.0.1"))
    expect(page.locator("body")).to_have_attribute("data-offline", "ready")
    page.evaluate("navigator.serviceWorker.ready.then(() => true)")
    page.context.route("**/*", lambda route: route.abort())
    page.context.set_offline(True)
    weigh(page, "328")
    says(page, "1 on this tablet: no connection")
    event.tournament.save_checked(name="Renamed")
    page.reload()
    expect(page.get_by_role("heading", level=1)).to_have_text("Open")
    press(page, "2 Weigh")
    page.keyboard.type("329")
    says(page, "2 on this tablet")
    page.context.unroute_all()
    page.context.set_offline(False)
    says(page, "All sent")
    assert weights() == [3280, 3290]
