"""The referee's main screen: how few taps a play takes, that it all fits, and that it
works offline.
"""

import re
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser.test_live_game import check
from tests.games.keeping import HOME, VISITOR, final_of
from tests.support.browsing import snap
from tests.support.console import (
    all_sent,
    announced,
    expect_score,
    open_tab,
    shown,
    tap,
    tap_field,
)

COUNT_TAPS = "window.taps = 0; addEventListener('pointerup', () => window.taps++, true)"
MISFITS = """() => {
  const root = document.documentElement;
  const scrolls = root.scrollHeight > innerHeight || root.scrollWidth > innerWidth;
  const faults = scrolls ? ["scrolls"] : [];
  const keys = "[data-panel=game] :is(button, svg[data-field])";
  for (const key of document.querySelectorAll(keys)) {
    const { width, height } = key.getBoundingClientRect();
    if (width && Math.min(width, height) < 43.5)
      faults.push(`small: ${key.textContent}`);
    const spills = key.matches("button:not([data-undo])")
      && key.scrollWidth > key.clientWidth;
    if (spills) faults.push(`spills: ${key.textContent}`);
  }
  return document.activeElement.matches("input") ? ["keyboard"] : faults;
}"""


def fits(page, name):
    snap(page, f"screen {page.viewport_size['width']} {name}")
    assert page.evaluate(MISFITS) == [], name


@contextmanager
def within(page, taps, said):
    page.evaluate("window.taps = 0")
    yield
    expect(announced(page)).to_contain_text(said)
    assert page.evaluate("window.taps") == taps


def console(site, screens, keep, size="phone"):
    page = screens.open(f"{site}/games/{keep.id}/console/", size, keep.member)
    page.evaluate(COUNT_TAPS)
    return page


@pytest.mark.parametrize("size", ["small phone", "tablet", "upright"])
def test_each_play_takes_few_taps_on_one_screen(site, club, screens, size):
    event, keep = final_of(club, inspection_required=True)
    figures = {str(figure): figure for figure in event.clear(1)}
    event.clear(2)
    carrier, receiver = [name for name in figures if name.startswith("Dark")][4:6]
    keep("start", HOME)
    page = console(site, screens, keep, size)
    with within(page, 1, "1st and 10 at its own 27"):
        tap_field(page, 27)
    fits(page, "scrimmage")
    with within(page, 2, "Run by T1 for 4 yards"):
        tap(page, "Run")
        fits(page, "run")
        tap_field(page, 31)
    with within(page, 1, "for 5 yards. T1 ball, 2nd and 5"):
        tap(page, "Move the ball a yard right")
    with within(page, 3, f"Run by T1 #{figures[carrier].number} for a loss of 2 yards"):
        tap(page, "Run")
        tap(page, carrier)
        tap_field(page, 30)
    with within(page, 3, "complete for 17 yards"):
        tap(page, "Pass")
        tap(page, receiver)
        fits(page, "pass")
        tap_field(page, 47)
    with within(
        page, 3, "Holding, T1: 10-yard penalty. T1 ball, 3rd and 17 at its own 20"
    ):
        tap(page, "Flag")
        fits(page, "fouls")
        tap(page, "Holding", "T1")
        expect(page.get_by_role("button", name="Decline")).to_contain_text(
            "1st and 10 at own 47"
        )
        fits(page, "outcomes")
        tap(page, re.compile("Accept on the pass.*3rd and 17 at own 20"))
    with within(page, 1, "incomplete. T1 ball, 4th and 17"):
        tap(page, "Incomplete")
    with within(page, 3, "Kickoff: tap where T2"):
        tap(page, "Run")
        tap_field(page, 108, "whole")
        fits(page, "try")
        tap(page, "Kick is good")
    all_sent(page)
    stats = keep.game["stats"][HOME]
    by_id = {id: stats["figures"][label] for label, id in stats["figure_ids"].items()}
    thrower = next(figure for figure in figures.values() if figure.sort != "player")
    assert (keep.score, by_id.keys()) == ((7, 0), {figures[carrier].id, thrower.id})
    assert (
        by_id[figures[carrier].id]["rushing_yards"],
        by_id[thrower.id]["passes"],
    ) == (-2, 1)


def test_a_whole_drive_is_logged_offline_and_reaches_the_spectators(
    site, club, screens
):
    _, keep = final_of(club)
    keep("start", VISITOR)
    keep("kickoff", HOME, result="touchback")
    keep("run", VISITOR, yards=30)
    page = console(site, screens, keep)
    fan = screens.open(f"{site}/games/{keep.id}/", "phone")
    expect(shown(page, "foot")).to_contain_text("1st and 10 at the T1 45")
    page.context.set_offline(True)
    # What the server has already heard can be undone too.
    tap(page, re.compile("Undo: Run"))
    expect(shown(page, "foot")).to_contain_text("1st and 10 at its own 25")
    tap(page, "Run")
    tap(page, "New number")
    for digit in "33":
        tap(page, digit)
    fits(page, "number")
    tap_field(page, 68)
    page.keyboard.type("r33")
    for key in ("Shift+ArrowLeft", "ArrowLeft", "Enter"):
        page.keyboard.press(key)
    expect(announced(page)).to_contain_text(
        "Run by T2 #33 for 11 yards. T2 ball, 1st and 10 at its own 43"
    )
    tap(page, "Run")
    tap(page, "Number 33")
    tap_field(page, -8, "whole")
    expect_score(page, 0, 6)
    tap(page, "Flag")
    tap(page, "Holding", "T2")
    check(page, "game touchdown flagged")
    tap(page, re.compile("Accept on the touchdown"))
    expect_score(page, 0, 0)
    expect(shown(page, "foot")).to_contain_text("1st and 20 at its own 33")
    tap(page, "Pass")
    tap_field(page, -8, "whole")
    tap(page, re.compile("Undo: Touchdown"))
    expect(shown(page, "foot")).to_contain_text("1st and 20 at its own 33")
    tap(page, "Run")
    tap(page, "Number 33")
    tap_field(page, -8, "whole")
    tap(page, "End 1st quarter")
    expect(announced(page)).to_contain_text("T2 has not had its try")
    tap(page, "Kick is good")
    expect(shown(page, "period")).to_contain_text("2nd quarter")
    assert keep.score == (0, 0)
    page.context.set_offline(False)
    all_sent(page)
    assert (keep.score, keep.game["doubts"]) == ((0, 7), [])
    expect(fan.locator("[data-drive]")).to_contain_text(
        "T2 drive: 3 plays, 75 yards, touchdown"
    )
    expect(fan.locator("[data-box-score]")).to_contain_text(
        "Run by T2 #33 for 67 yards. The kick is good."
    )
    expect(fan.locator("[data-box-score]")).to_contain_text("#33: 3 for 85 yards")
    check(fan, "game gamecast")


def test_one_key_steps_through_a_down_and_a_double_tap_takes_one_step(
    site, club, screens
):
    _, keep = final_of(club)
    keep("spot", HOME, spot=20)
    page = console(site, screens, keep)
    signal = page.locator("[data-next-signal]")
    for label in ("Huddle", "Snap", "Whistle"):
        expect(signal).to_have_text(label)
        signal.dblclick()
    page.get_by_role("button", name="Run", exact=True).dblclick()
    expect(page.get_by_role("button", name="New number")).to_be_visible()
    tap(page, "Cancel")
    all_sent(page)
    assert [event.type for event in keep.sheet.log()] == [
        "spot",
        "play_clock",
        "snap",
        "whistle",
    ]


def test_a_score_from_two_devices_is_counted_once_and_asked_about(site, club, screens):
    _, keep = final_of(club)
    keep("field_goal", VISITOR)
    page = console(site, screens, keep)
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    fits(page, "score only, large text")
    page.evaluate("document.documentElement.style.fontSize = ''")
    page.route("**/live/", lambda route: route.abort())
    page.reload()
    for answer, total in (("Yes, the same", 6), ("No, count both", 18)):
        keep.post("touchdown", HOME, device="tablet")
        tap(page, "Touchdown", "T1")
        expect(page.get_by_text("has already logged “Touchdown, T1”")).to_be_visible()
        snap(page, "game asked")
        tap(page, answer)
        all_sent(page)
        assert keep.score == (total, 3)


def test_the_game_shows_before_any_script_and_an_old_browser_is_told(
    site, club, screens
):
    _, keep = final_of(club)
    keep("field_goal", VISITOR)
    keep("spot", HOME, spot=20)
    url = f"{site}/games/{keep.id}/console/"
    page = screens.open(url, "phone", keep.member, java_script_enabled=False)
    expect_score(page, 0, 3)
    expect(shown(page, "foot")).to_have_text("T1 ball, 1st and 10 at its own 20.")
    page = screens.open(f"{site}/healthz", "phone", keep.member)
    page.route("**/console.js", lambda route: route.abort())
    page.add_init_script("delete window.structuredClone")
    page.goto(url)
    expect(page.get_by_text("This browser is too old")).to_be_visible()


def test_a_score_goes_with_its_play_and_two_tabs_share_what_is_unsent(
    site, club, screens
):
    _, keep = final_of(club)
    keep("spot", HOME, spot=90)
    keep("run", HOME, yards=10, spot=100)
    keep("touchdown", HOME)
    keep("try", HOME, points=1)
    page = console(site, screens, keep)
    open_tab(page, "Log")
    page.get_by_role("listitem").filter(has_text="Run by T1").get_by_role(
        "button"
    ).click()
    expect(page.get_by_text("The touchdown goes too")).to_be_visible()
    tap(page, "Take it back")
    expect_score(page, 0, 0)
    all_sent(page)
    page.go_back()
    second = page.context.new_page()
    second.goto(page.url)
    all_sent(second)
    page.context.set_offline(True)
    tap(page, "Run")
    tap_field(page, 105, "whole")
    tap(page, "Kick is good")
    expect_score(second, 7, 0)
    # Meanwhile another device logs the same down, which is then one question.
    for type, fields in (
        ("run", {"yards": 10}),
        ("touchdown", {}),
        ("try", {"points": 1}),
    ):
        keep.post(type, HOME, device="tablet", **fields)
    page.context.set_offline(False)
    expect(page.get_by_text("Waiting for your answer")).to_be_visible()
    expect(second.get_by_text("Waiting for your answer")).to_be_visible()
    expect(page.get_by_role("button", name="Yes, the same")).to_have_count(1)
    snap(page, "game one question")
    tap(page, "Yes, the same")
    all_sent(second)
    assert keep.score == (7, 0)


def test_the_last_play_can_be_flagged_after_the_game_is_ended(site, club, screens):
    _, keep = final_of(club)
    keep("field_goal", VISITOR)
    for _ in range(3):
        keep("end_period")
    keep("spot", HOME, spot=50)
    keep("run", HOME, yards=2)
    page = console(site, screens, keep)
    tap(page, "End 4th quarter")
    tap(page, "Flag on the last play")
    tap(page, "Holding", "T2")
    tap(page, re.compile("Accept on the run"))
    expect(shown(page, "foot")).to_contain_text("T1 ball, 1st and 10")
    all_sent(page)
    assert not keep.game["over"]
