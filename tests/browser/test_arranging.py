from playwright.sync_api import expect

from tests.support.browsing import fill, press, snap


def handle(part, team):
    return part.get_by_role("button", name=f"Move {team},")


def test_seeds_and_divisions_are_set_by_dragging_or_by_keyboard(site, club, screens):
    event = club.event(6)
    address = f"{site}/tournaments/{event.tournament.id}/draw/"
    page = screens.open(address, "laptop", club.commissioner)
    seeds = page.locator("[data-arrange=seeds]")
    handle(seeds, "T3").drag_to(handle(seeds, "T1"), target_position={"x": 9, "y": 2})
    expect(seeds).to_contain_text("T3 is seed 1. Saved.")
    handle(seeds, "T6").press("ArrowUp")
    expect(seeds).to_contain_text("T6 is seed 5. Saved.")

    page.get_by_label("League season").check()
    divisions = page.get_by_role("group", name="Divisions")
    divisions.get_by_label("How many?").select_option("2")
    divisions.get_by_label("Division", exact=True).first.fill("East")
    handle(divisions, "T1").drag_to(handle(divisions, "T3"))
    expect(divisions).to_contain_text("T1 is in East. Saved.")
    fill(page, games_for_each_team=4)
    snap(page, "draw with divisions")
    # The draw waits for this move, which is still on its way.
    handle(divisions, "T4").press("ArrowRight")
    press(page, "Draw and publish")
    expect(page.locator(".standings")).to_have_count(2)
    east = event.tournament.entries.filter(division="East")
    assert [team.name for team in east] == ["T3", "T1", "T6"]
    assert len(event.matches()) == 12
