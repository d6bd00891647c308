from playwright.sync_api import expect

from tests.support.browsing import fill, press, snap
from tests.support.scheduled_event import ScheduledEvent


def test_a_director_plans_then_moves_games_by_dragging_and_by_keyboard(
    site, club, screens
):
    hall = ScheduledEvent(club, 4, 2)
    page = screens.open(f"{site}/{hall.path}schedule/", member=club.director)
    press(page, "Plan the games")
    fill(page, first_kickoff="2127-02-06T09:00")
    press(page, "Make a draft")
    expect(page.get_by_role("progressbar")).to_be_visible()
    snap(page, "grid searching")
    press(page, "Publish")
    hall.told()

    game, said = (
        page.locator(f"#game-{hall.event.game(1, 4).id}"),
        page.locator("#said"),
    )
    game.drag_to(
        page.get_by_role("row", name="10:00 am EST Game 3").get_by_role("cell").last
    )
    expect(said).to_contain_text(
        "Game 1 moved to Board 2, 10:00 am EST. Clash: Game 3 starts at"
    )
    expect(game).to_contain_text("Clash")
    snap(page, "grid clash")

    final = page.locator(f"#game-{hall.event.matches()[-1].id}")
    for key in ("Space", "ArrowRight", "Escape"):
        final.press(key)
    expect(said).to_have_text("Game 3 stays where it was.")
    for key in ("Space", "ArrowDown", "Space"):
        final.press(key)
    expect(said).to_have_text("Game 3 moved to Board 1, 11:00 am EST. No clash.")
    expect(final).to_be_focused()
    assert hall.starts() == [0, 0, 60]

    press(page, "Publish")
    assert (hall.starts(), hall.told()) == ([60, 0, 120], [1, 4])
