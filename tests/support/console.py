"""Works a referee's console in a browser."""

from playwright.sync_api import expect

from tests.support.browsing import snap


def tap(page, name, within=None):
    scope = page.get_by_role("group", name=within) if within else page
    scope.get_by_role("button", name=name, exact=isinstance(name, str)).first.click()


def shown(page, part):
    return page.locator(f"[data-show={part}]")


def expect_score(page, home, visitor):
    expect(shown(page, "homeScore")).to_have_text(str(home))
    expect(shown(page, "visitorScore")).to_have_text(str(visitor))


def all_sent(page):
    expect(page.get_by_text("✓ All sent")).to_be_visible()


def enter_code(page, button, code="2468"):
    page.get_by_label("Referee's code").fill(code)
    tap(page, button)


def sign_by_finger(page):
    tap(page, "Sign by finger")
    enter_code(page, "Lock and hand over")
    tap(page, "I sign")
    expect(page.get_by_text("Sign in the box first.")).to_be_visible()
    box = page.get_by_role("img", name="Sign here").bounding_box()
    page.mouse.move(box["x"] + 20, box["y"] + 70)
    page.mouse.down()
    for across, down in ((70, 15), (110, 80), (250, 30)):
        page.mouse.move(box["x"] + across, box["y"] + down, steps=3)
    page.mouse.up()
    snap(page, "game signing pad")
    tap(page, "I sign")
    enter_code(page, "Unlock")
