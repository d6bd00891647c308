"""Saturday's three rounds of pool play."""

import re

from playwright.sync_api import expect

from tests.browser.two_day_event.weekend import (
    DIRECTOR,
    OFFICIAL,
    REFEREE,
    TEAMS,
    TIMEKEEPER,
    ZOE,
    rival_in,
)
from tests.browser.two_day_event.weigh_in import LATE
from tests.games.keeping import HOME, VISITOR, Keeper
from tests.support.browsing import fill, press, says, snap
from tests.support.console import all_sent, expect_score, shown, sign_by_finger, tap


def leave(console):
    all_sent(console)
    # A key on a phone, and a tab on a tablet. The timekeeper has neither.
    menu = console.locator("[data-tab=more]:visible")
    if menu.count():
        menu.click()
    press(console, "Home", exact=True)


def the_referee_and_the_timekeeper_start_a_game(weekend):
    weekend.it_is("Sat 09:25")
    referee = weekend.goes(REFEREE, "Open the score sheet")
    for words in ("✓ Cleared", "On a waiver: Dark 50", "by the rules in white"):
        says(referee, words)
    tap(referee, "Jerseys and board")
    referee.get_by_label("chains").fill("The visiting coach")
    referee.get_by_label("Board speed").fill("8")
    tap(referee, "Record it")
    says(referee, "The visiting coach")
    tap(referee, "Coin toss")
    referee.get_by_label("Buzz Kings").last.check()
    referee.get_by_label("Receive", exact=True).first.check()
    tap(referee, "Record it")
    weekend.it_is("Sat 09:30")
    tap(referee, "Score only")
    tap(referee, "Kick off to Buzz Kings")
    Keeper(weekend.member(REFEREE), weekend.games("Gear Grinders")[0])("start", HOME)
    timekeeper = weekend.goes(TIMEKEEPER, "Open the clocks")
    tap(timekeeper, "Snap")
    tap(timekeeper, "Whistle")
    tap(timekeeper, "Huddle")
    expect(shown(timekeeper, "secondName")).to_have_text("Play")
    leave(timekeeper)
    leave(referee)


def the_late_coach_forfeits(weekend):
    weekend.it_is("Sat 09:41")
    page = weekend.goes(DIRECTOR, "Decide")
    page.get_by_label(f"{LATE} forfeits, and loses 7–0").check()
    press(page, "Decide")
    assert weekend.games(LATE)[0].result.kind == "forfeit"
    weekend.weighs(LATE)
    weekend.goes(TEAMS[LATE], "Check in", "Check in")
    assert weekend.team(LATE).checked_in


def the_referee_scores_and_logs_fallen_tape(weekend):
    weekend.it_is("Sat 09:47")
    game = weekend.games("Buzz Kings")[0]
    rival = rival_in(game, "Buzz Kings").name
    page = weekend.goes(REFEREE, "Open the score sheet")
    tap(page, "Touchdown", rival)
    tap(page, re.compile("Undo: Touchdown"))
    tap(page, "Touchdown", "Buzz Kings")
    tap(page, "Kick is good")
    expect_score(page, *(7 * (entry.name != rival) for entry in game.entries))
    tap(page, "Fallen ballast")
    tap(page, "White 55", "Buzz Kings")
    says(page, "Buzz Kings White 55 is queued for a recheck.")
    leave(page)


def a_disputed_call_is_heard_at_the_interval(weekend):
    weekend.it_is("Sat 10:20")
    page = weekend.goes(ZOE, "Buzz Kings", "File a protest")
    fill(
        page,
        what_happened="My guard was pushed, and did not hold",
        which_rule="Holding",
    )
    page.get_by_label("It disputes a call").check()
    press(page, "File the protest")
    says(page, re.compile("1st quarter", re.I))
    keep = Keeper(weekend.member(REFEREE), weekend.games("Buzz Kings")[0])
    for _ in range(2):
        keep("end_period")
    page = weekend.goes(OFFICIAL, "Give a ruling")
    page.get_by_role("radio").first.check()
    fill(page, your_reasons="The referee had the better view")
    press(page, "See what changes")
    press(page, "Give the ruling")
    says(page, "Ruling 1")


def everyone_signs_on_the_referees_tablet(weekend):
    weekend.it_is("Sat 10:55")
    wall = weekend.screens.open(weekend.site, "wall")
    for words in ("Lakeshore Open", "Scoreboards", "Wall display"):
        press(wall, words)
    page = weekend.goes(REFEREE, "Open the score sheet")
    for words in ("End 3rd quarter", "End 4th quarter", "Collect the signatures"):
        tap(page, words)
    for _ in ("home", "visitor", "timekeeper"):
        sign_by_finger(page)
    page.locator("[data-signers]").get_by_role(
        "button", name="Sign", exact=True
    ).click()
    tap(page, "I sign")
    says(page, "The result is final.")
    expect(wall.locator("tr", has_text="Buzz Kings")).to_contain_text("1–0")
    snap(wall, "weekend wall")
    wall.close()
    leave(page)


def one_overtime_moves_only_the_games_that_wait_for_it(weekend):
    games, long = (
        weekend.event.matches.filter(stage__number=1),
        weekend.games("Gear Grinders")[0],
    )
    keep = Keeper(weekend.member(REFEREE), long)
    for _ in range(4):
        keep("end_period")
    weekend.plays(games.filter(round=1))
    weekend.it_is("Sat 11:15")
    page = weekend.goes(DIRECTOR, "Replan")
    fill(page, minutes_behind=10)
    press(page, "Replan", exact=True)
    moved = games.filter(round=2).exclude(starts_at=weekend.moment("Sat 11:15"))
    assert [game.group for game in moved] == [long.group] * 2
    weekend.wins(long, "Gear Grinders")


def corrects(weekend, game, reason):
    """The director turns a score round, and sees what that would change."""
    page = weekend.opens(DIRECTOR, "Scores")
    fill(page, find_a_team=game.number)
    for words in ("Search", f"{game.label} ·", "Correct the result"):
        press(page, words)
    page.locator("[name=home_score]").fill(str(game.result.visitor_score))
    page.locator("[name=visitor_score]").fill(str(game.result.home_score))
    page.locator("[name=reason]").fill(reason)
    press(page, "See what changes")
    return page


def a_score_entered_backwards_is_corrected(weekend):
    weekend.it_is("Sat 12:10")
    game = weekend.games("Copper Coils")[0]
    press(corrects(weekend, game, "Entered backwards"), "Save as final")
    for entry in game.entries:
        assert "Entered backwards" in "".join(
            weekend.member(entry.coach.name).notices("result")
        )


def coaches_with_no_referee_report_and_confirm(weekend):
    weekend.it_is("Sat 12:45")
    game = weekend.games("Buzz Kings")[1]
    rival = rival_in(game, "Buzz Kings")
    page = weekend.goes(ZOE, "Report the score")
    fill(page, **{"Buzz Kings": 21, rival.name: 10})
    press(page, "Send to my opponent")
    says(weekend.goes(rival.coach.name, "Confirm"), "The result is final.")
    weekend.plays(weekend.event.matches.filter(stage__number=1, round=2))


def a_game_leaves_a_board_whose_motor_failed(weekend):
    weekend.it_is("Sat 14:00")
    game, finished = weekend.games("Buzz Kings")[2], weekend.games("Tin Titans")[2]
    keep = Keeper(weekend.member(REFEREE), game)
    keep("start", HOME)
    keep("field_goal", VISITOR)
    weekend.wins(finished, "Tin Titans")
    page = weekend.goes(DIRECTOR, "A board is out")
    page.get_by_label("Board", exact=True).select_option(label=game.board.name)
    press(page, "Take it out and replan")
    says(weekend.home(DIRECTOR), f"{finished.board}: {game.label}")
    assert (keep.match.board, keep.score) == (finished.board, (0, 3))
    weekend.wins(keep.match, "Buzz Kings")


def a_three_way_tie_is_explained_and_the_bracket_published(weekend):
    weekend.plays(weekend.event.matches.filter(stage__number=1))
    weekend.it_is("Sat 15:30")
    page = weekend.goes(DIRECTOR, "Check and publish", "Pools")
    pool = page.get_by_role("table").filter(has_text="Felt Rockets").first
    expect(pool.get_by_role("cell", name="2–1–0")).to_have_count(3)
    says(page, "Point difference: +16, compared with +20 and +20")
    says(page, "Wild cards")
    press(page, "Playoffs")
    press(page, "Publish", exact=True)
    says(weekend.home(ZOE), "Round of 16")
