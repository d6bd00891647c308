"""A new installation, from its first link to a champion, with each person in a browser
of their own.
"""

import re

from playwright.sync_api import expect

from tests.support.browsing import (
    PASSWORD,
    fill,
    found_league,
    home,
    press,
    press_more,
    says,
    snap,
)

STAFF = {
    "Walt": "Tournament director",
    "Imani": "Official",
    "Ruth": "Committee chair",
    "Gus": "Referee",
}


def accept_invitation(screens, inviter, name, size):
    press(inviter, f"Invite {name}")
    press(inviter, "Make a link to copy")
    snap(inviter, "path invitation link")
    page = screens.open(inviter.get_by_label("Their link").input_value(), size)
    press(inviter, "Done")
    fill(page, email=f"{name.split()[0].lower()}@example.org", password=PASSWORD)
    press(page, f"Join as {name}")
    says(page, "Welcome to Hum League")
    return page


def weigh(official, team, heavy=None):
    press(home(official), "Inspect")
    press(official, f"Inspect {team}")
    press(official, "No metal declared")
    press(official, "No metal found")
    for number in range(23):
        official.keyboard.type(heavy if heavy and number == 0 else "3.35")
        official.keyboard.press("Enter")
    press(official, "Go on to the checks")
    press(official, "I checked these 23")
    says(
        official,
        "Weight 3.36 g is 0.01 g over the 3.35 g limit"
        if heavy
        else "This team may play",
    )
    says(official, "All sent")
    snap(official, f"path weighed {team}")
    press(official, "Leave")


def test_from_first_start_to_a_champion(installation, tables_made, screens):
    commissioner = screens.open(
        installation.serve().setup_link, timezone_id="America/Chicago"
    )
    found_league(commissioner)

    # 1. People, roles and invitations.
    press(commissioner, "People")
    for name, role in STAFF.items():
        press(commissioner, "Add a person")
        fill(commissioner, name=name)
        commissioner.get_by_label(f"{role}:").check()
        press(commissioner, "Add person")
    sizes = ("laptop", "tablet", "phone", "phone")
    director, official, chair, referee = (
        accept_invitation(screens, commissioner, name, size)
        for name, size in zip(STAFF, sizes, strict=True)
    )

    # 2. A tournament, a pasted list, and a coach who registers herself.
    press(director, "Create the first")
    fill(director, name="Winter Open")
    director.get_by_label("Yes, to 3.35 g").check()
    press(director, "Create it")
    public_page = director.url
    press(director, "Add teams")
    fill(
        director,
        paste_the_rows="Tin Titans, Ann Vale\n"
        "Felt Rockets, Dan O'Neil, dan@example.org",
    )
    press(director, "See the preview")
    press(director, "Import 2 rows")
    ann, dan = (
        accept_invitation(screens, director, name, "phone")
        for name in ("Ann Vale", "Dan O'Neil")
    )
    zoe = screens.open(public_page, "phone")
    press(zoe, "Register your team")
    press(zoe, "Create an account")
    fill(zoe, your_name="Zoë Marsh", email="zoe@example.org", password=PASSWORD)
    press(zoe, "Create account")
    fill(zoe, team_name="Buzz Kings")
    press(zoe, "Register", exact=True)

    # 3. Rosters and weighing.
    for coach in (ann, dan, zoe):
        press(home(coach), "Build the roster")
        press(coach, "Fill to the minimum")
        says(coach, "Roster of 23")
        press(coach, "Get in line")
    says(zoe, "number 3 in line")
    snap(zoe, "path queue")
    weigh(official, "Tin Titans")
    weigh(official, "Felt Rockets")
    says(official, "2 of 3 teams cleared")
    weigh(official, "Buzz Kings", heavy="3.36")

    # 4. A waiver. Until it is granted, the team is short.
    press(home(zoe), "Ask for a waiver")
    expect(zoe.get_by_label("Up to")).to_have_value("3.36")
    fill(zoe, why="My father's figure")
    press(zoe, "Ask the committee")
    press(zoe, "Buzz Kings")
    says(zoe, "This team cannot play yet")
    snap(zoe, "path roster pending")
    press(home(chair), "Decide")
    fill(chair, your_reason="No advantage")
    press(chair, "Grant")
    zoe.reload()
    expect(zoe.get_by_role("heading", name="Roster of 23 Cleared")).to_be_visible()

    # 5. The draw is a private draft until it is published.
    press(home(director), "Make the draw")
    press(director, "Draw a draft")
    spectator = screens.open(public_page, "phone")
    expect(spectator.locator("svg.bracket")).to_have_count(0)
    press(director, "Schedule", exact=True)
    press(director, "Add boards")
    fill(director, boards_to_add=2)
    press(director, "Add boards")
    press(director, "List", exact=True)
    director.get_by_label("Board for Game 1").select_option("Board 2")
    fill(director, time_for_game_1="2127-02-06T09:30")
    press(director, "Save")
    press(director, "Standings", exact=True)
    snap(director, "path draft")
    press(director, "Publish", exact=True)
    spectator.reload()
    expect(spectator.locator("svg.bracket")).to_contain_text("Board 2")
    says(home(dan), "Board 2")
    says(dan, re.compile(r"Thu Feb 6, 2127, 9:30 am CST"))
    snap(dan, "path coach home")

    # 6. One coach reports, and the other confirms.
    press(home(zoe), "Game 1")
    press(zoe, "Report the score")
    fill(zoe, felt_rockets=14, buzz_kings=21)
    zoe.get_by_label("was played or forfeited early").check()
    zoe.get_by_role("button", name="Send to my opponent").dblclick()
    says(zoe, "Waiting for the other coach")
    press(home(dan), "Check or dispute")
    snap(dan, "path confirm")
    press(dan, "Confirm this score")
    says(home(ann), "Buzz Kings")

    # 7. A protest, and a ruling that the bracket follows.
    press(dan, "File a protest")
    fill(dan, what_happened="Undeclared metal in a base", which_rule="Metal")
    press(dan, "File the protest")
    commissioner.goto(dan.url)
    commissioner.get_by_label("The game is forfeited").check()
    commissioner.get_by_role("radio", name="Buzz Kings").check()
    fill(commissioner, your_reasons="Metal was found")
    press(commissioner, "See what changes")
    snap(commissioner, "path ruling")
    press(commissioner, "Give the ruling")
    says(commissioner, "Felt Rockets 7, Buzz Kings 0 by forfeit")

    # 6 again: the referee scores the final by quarter.
    press(home(referee), "Enter scores")
    press(referee, "Game 2")
    press(referee, "Enter the score")
    referee.get_by_text("Enter it by quarter").click()
    for label, points in {
        "Tin Titans, 1st": 7,
        "Felt Rockets, 2nd": 3,
        "Felt Rockets, 4th": 7,
    }.items():
        referee.get_by_label(label).fill(str(points))
    snap(referee, "path quarters")
    press(referee, "Save as final")

    # 8. A champion, and who did what.
    spectator.reload()
    expect(spectator.locator(".trophy")).to_contain_text("Felt Rockets")
    snap(spectator, "path champion")
    press_more(director, "Audit trail")
    for who, what in (
        ("Gus", "Tin Titans 7, Felt Rockets 10"),
        ("Marguerite", "Ruling 1"),
        ("Ruth", "Granted"),
    ):
        expect(
            director.get_by_role("listitem")
            .filter(has_text=re.compile(f"{who}.*{what}", re.S))
            .first
        ).to_be_visible()
    expect(
        director.get_by_role("listitem").filter(
            has_text=re.compile("Zoë.*Reported", re.S)
        )
    ).to_have_count(1)
