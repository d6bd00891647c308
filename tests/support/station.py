from axe_playwright_python.sync_playwright import Axe

from tests.support.browsing import SIZES, press, snap


def weigh(page, keys, verb="Inspect"):
    press(page, f"{verb} T1")
    press(page, "2 Weigh")
    page.keyboard.type(keys)


def look(page, name):
    """Checks the screen both ways up and on a phone."""
    assert [
        v["id"]
        for v in Axe().run(page).response["violations"]
        if v["impact"] in ("serious", "critical")
    ] == []
    for size in ("phone", "upright", "tablet"):
        page.set_viewport_size(dict(zip(("width", "height"), SIZES[size], strict=True)))
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        snap(page, f"station {size} {name}")


def unlock(page, name, pin):
    press(page, name)
    page.keyboard.type(f"{pin}\n")
