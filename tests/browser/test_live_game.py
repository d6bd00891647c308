"""Games kept in real browsers, against a real server."""

import re

from playwright.sync_api import expect

from boardtime.asgi import application
from boardtime.live.handler import GAMES
from tests.games.keeping import HOME, VISITOR, final_of
from tests.support.browsing import HALL, fill, snap
from tests.support.console import (
    all_sent,
    announced,
    expect_score,
    open_tab,
    shown,
    sign_by_finger,
    tap,
    tap_field,
)
from tests.support.installation import eventually
from tests.support.usable import serious_faults
from tournaments.models import Board
from tournaments.services.scheduling.duties import assign_crew


def check(page, name):
    snap(page, name)
    assert not page.evaluate(
        "document.documentElement.scrollWidth > document.documentElement.clientWidth"
    )
    assert serious_faults(page) == []


def test_a_game_goes_to_overtime_on_three_screens_with_a_network_drop(
    site, club, screens
):
    event, keep = final_of(club)
    assign_crew(
        event.actor,
        keep.match,
        referee=club.referee.person,
        timekeeper=club.timekeeper.person,
    )
    board = Board.objects.create(tournament=event.tournament, name="Board 1")
    club.referee.api.post(f"{keep.path}move/", board=board.id)
    referee = screens.open(site, "phone", club.referee)
    referee.get_by_role("link", name="Open the score sheet").click()
    timekeeper = screens.open(site, "upright", club.timekeeper)
    timekeeper.get_by_role("link", name="Open the clocks").click()
    wall = screens.open(f"{site}/boards/{board.id}/scoreboard/", "wall")

    tap(referee, "Coin toss")
    referee.get_by_label("T2").last.check()
    referee.get_by_label("Defer", exact=True).check()
    tap(referee, "Record it")
    expect(referee.get_by_role("button", name="Kick off to T2")).to_have_count(0)
    tap(referee, "Score only")
    check(referee, "game pregame")
    tap(referee, "Kick off to T1")
    tap(timekeeper, "Snap")
    expect(shown(wall, "clock")).to_have_text(re.compile("^14:"))
    referee.get_by_role("group", name="T1").get_by_role(
        "button", name="Touchdown"
    ).dblclick()
    check(referee, "game try")
    tap(referee, "Kick is good")
    expect_score(wall, 7, 0)
    tap(timekeeper, "Timeout T2")
    expect(shown(referee, "visitorMarks")).to_contain_text("2 timeouts")
    check(timekeeper, "game timekeeper")

    # A browser that is offline keeps an open stream, so the streams are cut at the
    # server too.
    referee.context.set_offline(True)
    GAMES.running[0].get_loop().call_soon_threadsafe(GAMES.end)
    tap(referee, "Safety", "T2")
    tap(referee, re.compile("Undo: Safety"))
    tap(referee, "Touchdown", "T2")
    tap(referee, "Kick is good")
    tap(referee, "End 1st quarter")
    expect_score(referee, 7, 7)
    expect(referee.get_by_text("5 on this device: no connection")).to_be_visible()
    snap(referee, "game offline")
    expect_score(wall, 7, 0)
    referee.context.set_offline(False)
    all_sent(referee)
    expect_score(wall, 7, 7)

    for quarter in ("2nd", "3rd", "4th"):
        tap(referee, f"End {quarter} quarter")
    # The second tap lands on whichever key has taken this one's place.
    referee.get_by_role("button", name="Kick off to T1").dblclick()
    tap(referee, "Field goal", "T1")
    expect(shown(wall, "foot")).to_contain_text("T2 must answer")
    check(wall, "game wall")
    snap(referee, "game overtime")
    tap(referee, "Lost the ball", "T2")
    tap(referee, "Collect the signatures")
    coach = screens.open(site, "phone", event.coaches[1])
    for page in (coach, timekeeper):
        page.goto(site)
        page.get_by_role("link", name="Sign the sheet").click()
        tap(page, "Send my answer")
        expect(page.get_by_text("Your answer is on the sheet.")).to_be_visible()
    expect(referee.get_by_text("✓ Signed")).to_have_count(2)
    check(referee, "game signers")
    sign_by_finger(referee)
    referee.locator("[data-signers]").get_by_role(
        "button", name="Sign", exact=True
    ).click()
    tap(referee, "I sign")
    expect(shown(wall, "clock")).to_have_text("Final")
    assert (event.champion, keep.match.result.quarters) == (
        "T1",
        [[7, 7], [0, 0], [0, 0], [0, 0], [3, 0]],
    )

    referee.get_by_role("link", name="Print the sheet", exact=True).click()
    referee.wait_for_load_state()
    assert len(re.findall(rb"/Type\s*/Page\b", referee.pdf(format="Letter"))) == 1
    referee.set_viewport_size({"width": 816, "height": 1056})
    referee.emulate_media(media="print")
    snap(referee, "game print")


def test_plays_penalties_corrections_and_ballast(site, club, screens):
    event, keep = final_of(club, inspection_required=True)
    figure, receiver = [
        each for each in event.clear(1) if each.team_figure.uniform == "dark"
    ][3:5]
    tackler = next(
        each for each in event.clear(2) if each.team_figure.uniform == "white"
    )
    keep("start", HOME)
    page = screens.open(f"{site}/games/{keep.id}/console/", "phone", club.referee)
    said = announced(page)

    tap(page, "Other…")
    tap(page, "Fallen ballast")
    check(page, "game ballast")
    tap(page, str(figure), "T1")
    eventually(lambda: figure.verdict.status == "recheck")
    expect(
        page.get_by_text(f"T1 {figure} is queued for a recheck.")
    ).to_be_in_viewport()
    assert keep.game["lines"][-1]["text"] == f"Ballast fell from T1 {figure}."

    tap(page, "Touchback")
    tap(page, "Pass")
    tap(page, str(receiver))
    tap_field(page, 29)
    tap(page, "Other…")
    tap(page, "Add the tackler")
    tap(page, str(tackler))
    tap(page, "Punt")
    tap_field(page, 70)
    tap(page, "Flag")
    tap(page, "Holding", "T2")
    check(page, "game penalty")
    tap(page, re.compile("Accept on the return"))
    expect(said).to_contain_text("T2 ball, 1st and 10 at its own 20")
    check(page, "game plays")
    all_sent(page)

    open_tab(page, "Log")
    page.get_by_role("listitem").filter(
        has_text="complete for 4 yards"
    ).last.get_by_role("button").click()
    tap(page, "Change its details")
    page.get_by_label("Yard line", exact=True).fill("30")
    page.get_by_label("Sack").check()
    tap(page, "Record it")
    # It is refused, and comes back as it was typed.
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text(
        "A sack loses yards"
    )
    check(page, "game pass refused")
    page.get_by_label("Complete", exact=True).check()
    tap(page, "Record it")
    expect(
        page.get_by_text(re.compile("^Corrected to: .* complete for 5 yards"))
    ).to_be_visible()
    check(page, "game log")
    stats = keep.game["stats"]
    assert stats[HOME]["figures"][receiver.number]["receiving_yards"] == 5
    assert stats[VISITOR]["figure_ids"] == {tackler.number: tackler.id}

    tap(page, "Rules")
    page.get_by_label("Search the rules").fill("defense holding")
    expect(page.locator("[data-reference] li:visible").first).to_contain_text("Holding")
    expect(page.get_by_text("Coin toss", exact=True).last).to_be_hidden()
    for tab in ("Rules", "More", "Clocks"):
        tap(page, tab)
        check(page, f"game {tab}")


def test_board_time_runs_while_held_and_survives_a_reload_with_a_wrong_clock(
    site, club, screens
):
    _, keep = final_of(club)
    keep("timing", mode="board")
    keep("start", HOME)
    page = screens.open(f"{site}/healthz", "tablet", club.referee)
    page.add_init_script(
        "{ const now = Date.now; Date.now = () => now() - 3 * 3600 * 1000; }"
    )
    page.goto(f"{site}/games/{keep.id}/console/")
    expect(shown(page, "clock")).to_have_text("60.0")
    page.keyboard.down("Space")
    expect(shown(page, "clock")).not_to_have_text(re.compile("^(60|59)"))
    snap(page, "game tablet")
    page.keyboard.up("Space")
    all_sent(page)
    clock = keep.game["clocks"]["game"]
    assert (clock["running_since"], 0 < clock["remaining_ms"] < 59_500) == (None, True)
    times = [event.at for event in keep.sheet.log()]
    assert times[-1] > times[0]
    before = shown(page, "clock").text_content()
    page.reload()
    expect(shown(page, "clock")).to_have_text(before)

    open_tab(page, "Clocks")
    tap(page, "Correct a clock")
    fill(page, It_should_read="0:01")
    tap(page, "Record it")
    tap(page, "Start clock")
    expect(shown(page, "cue")).to_have_text("Time is up")
    snap(page, "game cue")


def test_on_a_secure_origin_the_console_reloads_while_the_server_is_down(
    site, club, screens, monkeypatch
):
    async def down(scope, receive, send):
        await send({"type": "http.response.start", "status": 503})
        await send({"type": "http.response.body"})

    _, keep = final_of(club)
    page = screens.open(
        f"{site.replace(HALL, '127.0.0.1')}/games/{keep.id}/console/",
        "phone",
        club.referee,
    )
    saved = """async () => {
      await navigator.serviceWorker.ready;
      return Boolean(await caches.match(location.href, { ignoreVary: true }));
    }"""
    eventually(lambda: page.evaluate(saved))
    tap(page, "Score only")
    tap(page, "Kick off to T1")
    tap(page, "Field goal", "T1")
    all_sent(page)
    with monkeypatch.context() as outage:
        outage.setattr(application, "site", down)
        tap(page, "Safety", "T2")
        expect(page.get_by_text("1 on this device: no connection")).to_be_visible()
        page.reload()
        expect_score(page, 3, 2)
        assert keep.score == (3, 0)
    all_sent(page)
    assert keep.score == (3, 2)


def test_a_public_list_of_games_updates_itself(site, club, screens):
    event, _ = final_of(club)
    page = screens.open(f"{site}/tournaments/{event.tournament.id}/games/")
    event.win(1, 2, high=41)
    expect(page.locator("[data-live-panel]")).to_contain_text("41")
