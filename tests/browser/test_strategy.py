from playwright.sync_api import expect

from tests.support.browsing import press, says, snap
from tests.support.strategy import Played, load_dice, short_event


def commit(page, choice=None):
    """One tap to choose, unless it is chosen already, and one to commit."""
    if choice:
        page.locator(f'input[value$=" {choice}"]').check()
    with page.expect_response("**/calls/"):
        page.locator("#commit").click()


def test_two_phones_play_into_overtime_and_the_bracket_follows(
    site, club, screens, monkeypatch
):
    load_dice(monkeypatch)
    event = short_event(club, 4)
    event.draw()
    match, game = event.game(1, 4), Played.match(event, 1, 4)
    phones = {
        side: screens.open(site + match.get_absolute_url(), "phone", member)
        for side, member in game.members.items()
    }
    home, visitor = phones.values()
    for phone in (home, visitor):
        press(phone, "Play in Boardtime")
    expect(visitor.locator("#presence")).to_have_text("Opponent is here")
    watcher = screens.open(f"{site}/games/{match.id}/table/")

    def play(**calls):
        number = game.turn()["number"]
        for side, call in calls.items():
            table = phones[side].locator("#table")
            expect(table).to_have_attribute("data-turn", str(number))
            commit(phones[side], call)

    play(home=None, visitor=None)
    expect(home.get_by_role("img", name="A die showing 3")).to_be_visible()
    play(home="receive")
    play(visitor="kickoff")

    # A call that is in survives a reload, and only its own coach sees it.
    play(home="1")
    home.reload()
    says(home, "Your call is in: 1 Plod.")
    says(watcher, "Waiting for T4")
    assert "Plod" not in visitor.locator("main").inner_text()
    # One made with no connection is sent when it returns.
    visitor.route("**/calls/", lambda route: route.abort(), times=1)
    play(visitor="C")
    expect(home.locator("#reveal")).to_contain_text("Run for a gain of 1.")
    says(watcher, "2nd and 9 at its own 23")
    snap(home, "strategy offense")

    # Nobody scores in four quarters of plodding.
    while (turn := game.turn())["state"]["period"] < 5:
        play(**{side: turn["offered"][side][0] for side in turn["waiting_for"]})
    says(visitor, "overtime")
    play(home="kick")
    play(home="kickoff")
    play(visitor="2", home="A")
    play(visitor="extra_point")
    play(visitor="kickoff")
    play(home="3", visitor="J")
    says(home, "That is the end of the game.")
    play(home=None, visitor=None)
    expect(home.locator("#prompt")).to_contain_text("7")

    press(watcher, "Back", exact=True)
    expect(watcher.locator("#reveal")).to_contain_text("Kickoff by T4")
    snap(watcher, "strategy replay")
    press(visitor, "Bracket")
    final = event.matches(round=2)[0]
    assert [str(team) for team in final.entries] == ["T4"]
    expect(visitor.locator(f'.bracket a[href*="{final.id}"]')).to_contain_text("T4")
