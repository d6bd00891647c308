from playwright.sync_api import expect

from tests.games.keeping import HOME, Keeper
from tests.support.browsing import fill, press, says
from tests.support.scheduled_event import ScheduledEvent


def test_the_console_and_the_wall_keep_up_with_the_hall(site, club, screens):
    hall = ScheduledEvent(club, 4, 2)
    keep = Keeper(club.referee, hall.event.game(1, 4))
    keep("field_goal", HOME)
    console = screens.open(f"{site}/{hall.path}day/", member=club.director)
    wall = screens.open(f"{site}/{hall.path}wall/", "wall")
    wall.get_by_role("button", name="Pause").click()
    score = wall.locator(".shown .tile strong").first
    keep("touchdown", HOME)
    expect(score).to_have_text("9")

    wall.context.set_offline(True)
    expect(wall.get_by_text("Reconnecting")).to_be_visible()
    keep("try", HOME, points=1)
    wall.context.set_offline(False)
    expect(score).to_have_text("10")
    expect(wall.get_by_text("Reconnecting")).to_be_hidden()

    wall.get_by_role("button", name="Pause").click()
    expect(console.get_by_text("10–0, 1st quarter.")).to_be_visible()
    expect(wall.get_by_role("heading", name="On deck")).to_be_visible()


def test_paper_results_are_read_back_and_then_saved(site, club, screens):
    hall = ScheduledEvent(club, 4, 2)
    page = screens.open(f"{site}/{hall.path}paper-results/", member=club.director)
    fill(page, one_game="1 21 7\n2 F W")
    press(page, "Check the results")
    says(page, "Game 1: T1 21, T4 7")
    press(page, "Save as final")
    says(page, "The results are final.")
    assert hall.event.pairs(status="ready") == [("T1", "T3")]
