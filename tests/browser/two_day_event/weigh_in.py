"""Saturday, before the first kickoff."""

from playwright.sync_api import expect

from inspections.services.station.tablets import offer_pairing
from tests.browser.two_day_event.weekend import DIRECTOR, OFFICIAL, TEAMS, ZOE
from tests.support.browsing import fill, press, says, snap
from tests.support.station import unlock
from tournaments.services.entries.attendance import check_in

PIN = "2468"
LATE, ABSENT, WALK_IN = "Pier Pressure", "Low Voltage", "Pocket Rockets"


def scale(weekend, link=None):
    """A shared tablet at the station.

    Its link comes from a code on the official's screen.
    """
    link = (
        link
        or offer_pairing(weekend.member(OFFICIAL).actor, weekend.event, "Scale 2")[1]
    )
    tablet = weekend.screens.open(link, "tablet")
    press(tablet, "Pair this tablet")
    unlock(tablet, OFFICIAL, PIN)
    says(tablet, "Buzz Kings")
    return tablet


def may_play(tablet):
    """Said once the whole tray has been sent, which is a request for each reading."""
    expect(tablet.locator("main")).to_contain_text("This team may play", timeout=60_000)


def the_official_pairs_a_tablet_and_times_the_boards(weekend):
    weekend.it_is("Sat 07:15")
    page = weekend.opens(OFFICIAL, "Inspection", "Tablets", "Set a PIN")
    fill(page, PIN=PIN)
    press(page, "Set the PIN")
    fill(page, name_of_the_tablet="Scale 1")
    press(page, "Pair a tablet")
    scale(weekend, page.get_by_label("Or open this link").input_value()).close()

    weekend.opens(OFFICIAL, "Inspection", "Equipment", "List the schedule's boards")
    for seconds, faults in ((11, 1), (8, 0)):
        press(page, "Inspect Board 7")
        page.locator("[name=crossing_s]").fill(str(seconds))
        page.get_by_label("everything else is in order").check()
        press(page, "Record")
        assert weekend.event.boards.exclude(fault="").count() == faults


def the_desk_checks_teams_in_and_adds_a_child(weekend):
    weekend.it_is("Sat 07:30")
    page = weekend.goes(DIRECTOR, "Open the desk")
    fill(page, find="zoe")
    expect(page.get_by_role("button", name="Check in")).to_have_count(1)
    press(page, "Check in Buzz Kings")
    press(page, "Add a walk-in")
    fill(page, team_name=WALK_IN, or_a_newcomer="Milo Banda", guardian="Joe Banda")
    press(page, "Add team")
    says(page, "Milo B.")
    assert weekend.team(WALK_IN).checked_in
    for entry in weekend.event.entries.playing().exclude(name__in=(LATE, ABSENT)):
        check_in(weekend.member(OFFICIAL).actor, entry)


def a_tray_is_weighed_and_its_two_failures_come_back(weekend):
    weekend.it_is("Sat 07:40")
    says(weekend.goes(ZOE, "Get in line"), "number 1 in line")
    tablet = scale(weekend)
    for words in ("Inspect Buzz Kings", "Triple threat 7"):
        press(tablet, words)
    fill(tablet, what_is_the_metal="A spring in the arm")
    for words in ("Declare metal in 1", "Triple threat 7", "Metal found in 1"):
        press(tablet, words)
    odd = {"Dark 72": "341", "White 73": "339", "Thrower 12": "395"}
    for figure in weekend.team("Buzz Kings").figures.all():
        tablet.keyboard.type(odd.get(str(figure), "328"))
        if str(figure) == "Dark 72":
            says(tablet, "Dark 72: 3.41 g fails, 0.06 g over 3.35 g")
            snap(tablet, "weekend weighing")
    press(tablet, "Go on to the checks")
    press(tablet, "Dark 50")
    fill(tablet, height=40)
    press(tablet, "Save")
    press(tablet, "I checked these 52")
    may_play(tablet)
    says(tablet, "51 pass, 2 out")
    press(tablet, "Next team")

    weekend.it_is("Sat 08:05")
    coach = weekend.goes(ZOE, "Your team", "Get in line")
    press(tablet, "Recheck Buzz Kings")
    expect(tablet.locator(".tile")).to_have_count(2)
    tablet.keyboard.type("333338")
    press(tablet, "Go on to the checks")
    press(tablet, "I checked these 2")
    says(tablet, "52 pass, 1 out")
    says(tablet, "All sent")
    weekend.goes(ZOE, "Your team")
    coach.locator(".tray").get_by_role("link", name="White 73").click()
    press(coach, "Take off the roster")
    press(coach, "Take it off")
    press(coach, "Dark 72")
    for reading in ("3.41 g", "3.33 g"):
        says(coach, reading)

    weekend.it_is("Sat 08:20")
    for words in (
        "Next team",
        "Inspect Tin Titans",
        "Make the minimum roster",
        "No metal declared",
    ):
        press(tablet, words)
    press(tablet, "No metal found")
    says(tablet, "All sent")
    tablet.context.set_offline(True)
    tablet.keyboard.type("330" * 23)
    says(tablet, "23 on this tablet: no connection")
    press(tablet, "Go on to the checks")
    press(tablet, "I checked these 23")
    tablet.context.set_offline(False)
    may_play(tablet)
    tablet.close()


def a_walk_in_takes_the_empty_place(weekend):
    weekend.weighs(
        *{*TEAMS, WALK_IN} - {"Buzz Kings", "Tin Titans", "Slow Burners", LATE, ABSENT}
    )
    weekend.it_is("Sat 08:45")
    before = [game.id for game in weekend.games(ABSENT)]
    page = weekend.home(DIRECTOR)
    page.get_by_role("listitem").filter(has_text=ABSENT).get_by_role(
        "link"
    ).first.click()
    press(page, "Replace")
    press(page, "See what changes")
    press(page, "Replace", exact=True)
    assert [game.id for game in weekend.games(WALK_IN)] == before


def a_clarification_is_posted_as_a_rule(weekend):
    weekend.it_is("Sat 09:00")
    page = weekend.goes(DIRECTOR, "Announce")
    page.get_by_label("a clarification").check()
    fill(page, your_words="A figure that falls on the snap is down.")
    press(page, "Post it")
    says(weekend.goes(ZOE, "Inbox"), "A figure that falls on the snap is down.")
