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


def open_tab(page, name):
    """On a phone, the tabs are behind Menu while the game is showing."""
    if page.locator("[data-panel=game].open .menu").is_visible():
        tap(page, "Menu")
    page.get_by_role("navigation").get_by_role("button", name=name, exact=True).click()


def spot_on(page, x, view="close"):
    """Where on the screen that yard is, counting from the left goal line."""
    field = page.locator(f"[data-field={view}]")
    box = field.bounding_box()
    start, end = (float(field.get_attribute(f"data-{edge}")) for edge in ("from", "to"))
    assert start < x < end, f"{x} is not in view"
    return {"x": (x - start) / (end - start) * box["width"], "y": box["height"] / 2}


def tap_field(page, x, view="close"):
    page.locator(f"[data-field={view}]").click(position=spot_on(page, x, view))


def announced(page):
    return page.locator("[data-announcement]")
