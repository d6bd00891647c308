from tests.support.browsing import SIZES, press, snap
from tests.support.usable import serious_faults


def weigh(page, keys, verb="Inspect"):
    press(page, f"{verb} T1")
    press(page, "2 Weigh")
    page.keyboard.type(keys)


def look(page, name):
    """Checks the screen both ways up and on a phone."""
    assert serious_faults(page) == []
    for size in ("phone", "upright", "tablet"):
        page.set_viewport_size(dict(zip(("width", "height"), SIZES[size], strict=True)))
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        snap(page, f"station {size} {name}")


def unlock(page, name, pin):
    press(page, name)
    page.keyboard.type(f"{pin}\n")
