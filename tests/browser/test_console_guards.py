"""The console when a device is handed over, a tap refused or a game taken away."""

import re

from playwright.sync_api import expect

from games.services.protests.protests import file_protest
from games.services.protests.rulings import rule_on
from games.services.results.results import reset_game
from tests.browser.test_live_game import check
from tests.games.keeping import HOME, VISITOR, final_of
from tests.support.browsing import press, snap
from tests.support.console import (
    all_sent,
    enter_code,
    expect_score,
    open_tab,
    shown,
    tap,
)
from tournaments.models import Entry
from tournaments.services.entries.attendance import withdraw
from tournaments.services.scheduling.boards import add_boards


def console(site, screens, keep):
    return screens.open(f"{site}/games/{keep.id}/console/", "phone", keep.member)


def test_a_signer_cannot_get_the_console_without_the_code(site, club, screens):
    _, keep = final_of(club)
    keep("touchdown", VISITOR)
    keep("concede", VISITOR)
    page = console(site, screens, keep)
    expect_score(page, 7, 0)
    tap(page, "Sign by finger")
    check(page, "game code")
    enter_code(page, "Lock and hand over")
    expect(page.get_by_role("img", name="Sign here")).to_be_visible()
    for escape in (
        lambda: page.keyboard.press("Escape"),
        lambda: page.evaluate("history.back()"),
        page.reload,
    ):
        escape()
        enter_code(page, "Unlock", "1111")
        expect(page.get_by_text("That is not the code.")).to_be_visible()
        expect(page.locator("main")).to_be_hidden()
    check(page, "game locked")
    assert page.goto(f"{site}/games/{keep.id}/score/").status == 403
    check(page, "game other page locked")
    page.get_by_role("link", name="Back to the game").click()
    page.get_by_label("Referee's code").wait_for()
    page.context.set_offline(True)
    enter_code(page, "Unlock")
    expect(page.get_by_role("button", name="Sign by finger").first).to_be_visible()
    page.context.set_offline(False)
    assert page.goto(site).status == 200


def test_a_referee_who_forgets_the_code_signs_in_again(site, club, screens):
    club.referee.account.set_password("a long password")
    club.referee.account.save()
    _, keep = final_of(club)
    keep("concede", VISITOR)
    page = console(site, screens, keep)
    tap(page, "Sign by finger")
    enter_code(page, "Lock and hand over")
    page.goto(site)
    press(page, "Sign out")
    page.goto(f"{site}/account/sign-in/?next=/games/{keep.id}/console/")
    page.get_by_label("Email").fill(keep.member.account.email)
    page.get_by_label("Password").fill("a long password")
    page.get_by_role("button", name="Sign in").click()
    expect(page.get_by_role("button", name="Sign by finger").first).to_be_visible()


def test_a_console_stops_when_its_game_is_taken_away(site, club, screens):
    event, keep = final_of(club)
    keep("field_goal", HOME)
    page = console(site, screens, keep)
    withdraw(event.actor, event[1])
    expect(page.get_by_text("T1 withdrew after Game 1 began")).to_be_visible()
    reset_game(event.actor, keep.match, "Wrong board.")
    expect(page.get_by_text("this sheet no longer counts")).to_be_visible()
    expect(page.get_by_text("The game starts again on a new sheet.")).to_be_visible()
    expect(page.get_by_role("button", name="Touchdown")).to_have_count(0)
    expect_score(page, 3, 0)
    check(page, "game set aside")


def test_warnings_and_refusals_can_be_cleared_and_a_correction_undone(
    site, club, screens
):
    event, keep = final_of(club)
    keep.post("field_goal", HOME, device="tablet", version=0)
    keep.post("safety", HOME, device="phone", version=0)
    page = console(site, screens, keep)
    check(page, "game clash")
    tap(page, "Dismiss")
    page.reload()
    expect_score(page, 5, 0)
    expect(page.get_by_role("button", name="Flag")).to_be_visible()
    expect(page.get_by_text("Two devices")).to_have_count(0)
    assert "Two devices" not in club.referee.pages.get(f"/games/{keep.id}/sheet/").text

    keep("end_period")
    keep("end_period")
    protest = file_protest(
        event.coaches[2].actor, keep.match, "It was no safety", call=True
    )
    rule_on(event.actor, protest, "The base was out of the end zone", "overturn")
    expect(
        page.get_by_text("The call is overturned. Reason: The base was out")
    ).to_be_visible()
    assert "base was out" not in str(keep.game)

    open_tab(page, "Log")
    page.get_by_role("listitem").filter(has_text="Field goal").last.get_by_role(
        "button"
    ).click()
    tap(page, "Take it back")
    open_tab(page, "Game")
    expect_score(page, 2, 0)
    tap(page, re.compile("Undo: Taken back: Field goal"))
    expect_score(page, 5, 0)
    open_tab(page, "Rules")
    page.get_by_label("Search the rules").fill("weight")
    expect(page.get_by_text("Heaviest player")).to_be_visible()


def test_overtime_is_explained_offline_and_its_keys_fit_a_phone(site, club, screens):
    event, keep = final_of(club)
    for seed, name in ((1, "Motor City Hummingbirds"), (2, "Tin Titans of Toledo")):
        Entry.objects.filter(id=event[seed].id).update(name=name)
    for _ in range(3):
        keep("end_period")
    page = console(site, screens, keep)
    open_tab(page, "More")
    tap(page, "Score only")
    open_tab(page, "Game")
    lost = page.get_by_role("button", name="Lost the ball").first
    expect_score(page, 0, 0)
    page.context.set_offline(True)
    tap(page, "End 4th quarter")
    expect(shown(page, "foot")).to_contain_text("A touchdown or safety wins.")
    page.context.set_offline(False)
    all_sent(page)
    page.evaluate("scrollTo(0, 0)")
    snap(page, "game overtime kickoff")
    expect(lost).to_be_in_viewport(ratio=1)
    keep("field_goal", HOME)
    keep("spot", VISITOR, spot=60)
    expect(shown(page, "foot")).to_contain_text("1st and 10")
    snap(page, "game overtime reply")
    expect(lost).to_be_in_viewport(ratio=1)


def test_a_box_score_fits_a_tablet(site, club, screens):
    _, keep = final_of(club)
    for side in (HOME, VISITOR):
        keep("run", side, yards=3, figure="51", tackler="7")
        keep("pass", side, result="complete", yards=9, figure="7", receiver="51")
        keep("turnover", side, result="fumble", figure="7", taker="7")
        keep("touchdown", side, figure="7")
    page = screens.open(f"{site}/games/{keep.id}/stats/", "tablet")
    snap(page, "game statistics")
    table = page.get_by_role("group", name="Passing of T1")
    expect(table.get_by_role("rowheader")).to_have_text(["#7"])
    assert table.evaluate("frame => frame.scrollWidth <= frame.clientWidth")


def test_the_referee_is_told_when_the_game_moves_to_another_board(site, club, screens):
    event, keep = final_of(club)
    add_boards(event.actor, event.tournament, 2)
    one, two = event.tournament.boards.all()
    keep("start", "home")
    club.director.api.post(f"{keep.path}move/", board=one.id)
    page = screens.open(
        f"{site}/games/{keep.match.id}/console/", "phone", club.director
    )
    club.director.api.post(f"{keep.path}move/", board=two.id)
    expect(page.get_by_text("This game has moved to Board 2.")).to_be_visible()
    snap(page, "console moved")


def test_a_game_opens_from_the_bracket_with_no_error(site, club, screens):
    event = club.event(2)
    event.draw()
    page = screens.open(site + event.tournament.get_absolute_url())
    page.locator("svg.bracket a, .bracket svg a").first.click()
    page.wait_for_url(f"**/games/{event.game(1, 2).id}/")
    assert screens.errors == []
