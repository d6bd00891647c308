from django.utils import timezone
from playwright.sync_api import expect

from boardtime.demo.online import INVENTED_CHARTS
from boardtime.ticks import tick
from games.services.online import kicks
from tests.support.browsing import fill, press, press_more, snap
from tests.support.clock import from_now


def test_an_online_round_runs_to_its_deadline(site, club, screens, clock, monkeypatch):
    monkeypatch.setattr(kicks, "roll_dice", iter([(1, 1), (3, 4), (5, 5)]).__next__)
    director = club.director
    event = club.event(4, rulebook="football_strategy")
    event.draw()
    desk = screens.open(site + event.tournament.get_absolute_url(), member=director)
    press_more(desk, "Settings")
    press(desk, "Kicking charts")
    press(desk, "Enter the charts")
    texts = dict(INVENTED_CHARTS)
    fill(desk, where=texts.pop("source"), **texts)
    press(desk, "Save the charts")
    press_more(desk, "Deadlines")
    press(desk, "Set a round's date")
    fill(desk, play_by=f"{from_now(days=10):%Y-%m-%d}T23:55")
    press(desk, "Set the date")

    east, west, keen = (
        screens.open(site, "phone", event.coaches[seed]) for seed in (1, 4, 2)
    )
    press(west, "Account")
    press(west, "Email and time zone")
    west.get_by_label("Time zone").select_option("America/Los_Angeles")
    press(west, "Save")
    for page in (east, keen):
        press(page, "Propose a time")
        fill(page, a_time=f"{from_now(days=2):%Y-%m-%d}T21:00", note="After work")
        press(page, "Propose this time")
    press(west, "Boardtime")
    press(west, "Answer")
    expect(west.get_by_text("Play by")).to_contain_text("8:55 pm P")
    snap(west, "online proposal")
    press(west, "Accept")
    expect(west.get_by_text("Kickoff is")).to_contain_text("6:00 pm P")

    clock.skip(days=2)
    for page in (west, east):
        press(page, "This game counts")
    press(east, "Roll for kicks")
    press(east, "Roll the kickoff by T1")
    expect(east.get_by_text("Boardtime's reading")).to_be_visible()
    east.get_by_text("Field goal by T1").click()
    fill(east, yards_from=24)
    snap(east, "online kicks")
    press(east, "Take the field goal")
    expect(east.get_by_text("T1 3, T4 0")).to_be_visible()
    press(east, "Back to the game")
    press(east, "End game")
    press(east, "End game")
    expect(east.get_by_text("T1 has ended the game")).to_be_visible()
    assert event.game(1, 4).result is None
    press(west, "End game")
    press(west, "End game")
    expect(west.get_by_text("Final:")).to_be_visible()

    unread = int(desk.locator("#unread").text_content().split()[0])
    clock.skip(days=10)
    tick(timezone.now())
    desk.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(desk.locator("#unread")).to_have_text(f"{unread + 1} unread")
    press(desk, "Boardtime")
    press(desk, "Decide")
    expect(desk.get_by_text("T2 proposed")).to_contain_text("After work")
    snap(desk, "online deadline")
    assert event.game(2, 3).status == "ready"
    press(desk, "Enter a forfeit")
    desk.get_by_role("radio", name="T3").check()
    press(desk, "Save as final")
    assert event.game(1, 2).status == "ready"
