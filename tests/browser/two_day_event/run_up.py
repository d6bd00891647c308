"""From six weeks before to the Friday."""

from datetime import timedelta

from playwright.sync_api import expect

from tests.browser.two_day_event.weekend import (
    CHAIR,
    DIRECTOR,
    EVENT,
    REFEREE,
    STAFF,
    TEAMS,
    TIMEKEEPER,
    ZOE,
)
from tests.support.browsing import fill, press, press_more, says
from tests.support.photos import photo
from tests.support.rosters import paste_roster
from tournaments.services.entries.entries import add_entry, register
from tournaments.services.scheduling.boards import add_boards
from tournaments.services.scheduling.windows import add_window
from tournaments.services.tournaments import create_tournament

HOURS = (
    ("hours", "Sat 09:30", "Sat 18:30"),
    ("break", "Sat 13:15", "Sat 13:45"),
    ("break", "Sat 15:30", "Sat 16:00"),
    ("hours", "Sun 08:30", "Sun 15:00"),
)


def last_year(weekend, club):
    for name, (role, _) in STAFF.items():
        club.member(name, role)
    for coach in TEAMS.values():
        club.member(coach)
    director, year = weekend.member(DIRECTOR).actor, timedelta(weeks=52)
    event = create_tournament(
        director,
        club.league,
        "Last Year's Open",
        starts_on=weekend.saturday - year,
        venue="Ellery Armory",
        registration="anyone",
    )
    add_boards(director, event, 10)
    for kind, *times in HOURS:
        add_window(
            director, event, kind, *(weekend.moment(when) - year for when in times)
        )
    entry = add_entry(director, event, "Buzz Kings", weekend.member(ZOE).person)
    paste_roster(director, entry, "\n".join([*map(str, range(50, 61)), "7 ttqb"]))
    event.save_checked(champion=entry)


def the_director_copies_last_years_event(weekend):
    page = weekend.goes(DIRECTOR, "New season or tournament", "Copy Last Year's Open")
    fill(page, name=EVENT, first_day=weekend.saturday)
    page.get_by_label("Enter the same teams").uncheck()
    press(page, "Make the copy")
    press_more(page, "Settings")
    fill(page, most_teams=24, minutes_for_a_game=90)
    press(page, "Save")
    for words in ("Schedule", "Hours and boards", "Add boards"):
        press(page, words)
    fill(page, boards_to_add=2)
    press(page, "Add boards")
    press(page, "Grid", exact=True)
    press(page, "compare formats")
    fill(page, minutes_of_rest=15)
    press(page, "Compare", exact=True)
    expect(page.get_by_role("row").filter(has_text="6 pools").first).to_contain_text(
        "Sun"
    )


def the_director_publishes_an_exception_and_the_equipment(weekend):
    page = weekend.goes(DIRECTOR, EVENT, "News", "Make an exception")
    page.get_by_text("Game clock", exact=True).click()
    fill(page, why="To finish by Sunday afternoon", minutes_in_a_timed_quarter=12)
    press(page, "See who is affected")
    press(page, "Announce the exception")
    press(page, "Post news or a rule")
    page.get_by_label("what the event provides").check()
    fill(page, your_words="Boards, goal posts and foam balls")
    press(page, "Post it")
    says(
        weekend.goes(ZOE, EVENT, "News"),
        "Boards, goal posts and foam balls",
    )


def coaches_register_and_the_25th_waits(weekend):
    page = weekend.goes(ZOE, EVENT, "Register your team")
    expect(page.get_by_label("Team name")).to_have_value("Buzz Kings")
    press(page, "Register", exact=True)
    press(page, "Bring the last roster")
    press(page, "Paste or import")
    numbers = "\n".join(map(str, range(61, 75)))
    fill(page, paste_the_rows=f"{numbers}\n12 passer\n3 kicker\n104")
    press(page, "See the preview")
    says(page, "“104”")
    page.get_by_label("Leave out row 17").check()
    press(page, "Update the preview")
    press(page, "Import 16 rows")
    says(page, "Roster of 53")

    *others, (team, coach) = list(TEAMS.items())[1:]
    for name, other in others:
        register(weekend.member(other).actor, weekend.event, name)
    page = weekend.goes(coach, EVENT, "Register your team")
    fill(page, team_name=team)
    press(page, "Register", exact=True)
    says(weekend.goes(coach, EVENT), f"{team} is number 1 on the waiting list")


def the_chair_grants_a_waiver_and_refuses_a_putty(weekend):
    picture = {"name": "figure.jpg", "mimeType": "image/jpeg", "buffer": photo().read()}
    page = weekend.goes(ZOE, EVENT, "Your team", "Dark 50", "Ask for a waiver")
    page.get_by_label("Rule").select_option("height_mm")
    fill(page, up_to=40, why="A 1971 figure of my father's")
    page.get_by_label("Photos").set_input_files(picture)
    press(page, "Ask the committee")
    for words in ("Buzz Kings", "ask to use a substance"):
        press(page, words)
    fill(page, substance="Grip putty", what_is_it_made_of="Silicone, under the base")
    page.get_by_label("Photos").set_input_files(picture)
    press(page, "Ask the committee")

    for answer, reason in (
        ("Grant", "Original, and no advantage"),
        ("Refuse", "It marks the field"),
    ):
        chair = weekend.goes(CHAIR, "Decide")
        expect(chair.locator("main img")).to_be_visible()
        fill(chair, your_reason=reason)
        press(chair, answer)
    says(weekend.goes(ZOE, "Inbox"), "It marks the field")


def the_director_fills_a_place_and_draws_the_pools(weekend):
    weekend.it_is("Fri 19:00")
    page = weekend.opens(DIRECTOR, "Teams", "Slow Burners", "Withdraw")
    press(page, "Withdraw", exact=True)
    weekend.goes(DIRECTOR, "See the waiting list", "Admit Spin Cycles")
    press(page, "Admit", exact=True)
    says(page, "24 teams of 24")

    press(page, "Make the draw")
    press(page, "Keep teams apart")
    page.get_by_label("Keep", exact=True).select_option(label="Tin Titans")
    page.get_by_label("Apart from").select_option(label="Junior Titans")
    press(page, "Keep them apart")
    press(page, "Back to the draw")
    page.get_by_label("Round robin or pools").check()
    fill(page, pools=6)
    press(page, "Draw and publish")
    pools = dict(
        weekend.event.stages.get().participants.values_list("entry__name", "group")
    )
    assert pools["Tin Titans"] != pools["Junior Titans"]

    press(page, "Add playoffs")
    fill(page, wild_cards=4)
    page.get_by_label("A game for third place").check()
    press(page, "Draw a draft")
    assert weekend.event.matches.count() == 52


def the_director_plans_the_games_and_prints_the_pack(weekend):
    page = weekend.opens(DIRECTOR, "Schedule", "Plan the games")
    fill(page, minutes_of_rest=15)
    press(page, "Make a draft")
    press(page, "Publish", exact=True)
    says(page, "The last game ends Sun")
    press(page, "Referees")
    press(
        page,
        f"Change the officials of {weekend.games('Buzz Kings')[0].label}",
        exact=True,
    )
    page.get_by_label("Referee").select_option(label=REFEREE)
    page.get_by_label("Timekeeper").select_option(label=TIMEKEEPER)
    press(page, "Save")
    weekend.opens(DIRECTOR, "Event day", "Paper pack")
    expect(page.locator(".board-card")).to_have_count(12)
    says(weekend.home(ZOE), "9:30 am")
