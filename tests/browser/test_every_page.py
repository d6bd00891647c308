"""Opens every listed page as someone who may. Set SCREENSHOTS to a folder to keep a picture of each."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.support.browsing import snap
from tests.support.scene import LISTS, Scene

VIEWS = {"phone": "dark", "laptop": "light"}
# allauth's pages, which the route lists leave out.
ACCOUNT_PAGES = ["/account/sign-in/", "/account/sign-up/", "/account/reset/", "/", "/no-such-page/"]


def faults(page, address, name):
    reply = page.goto(address)
    if not reply.headers["content-type"].startswith("text/html"):
        return
    snap(page, name)
    if page.evaluate("document.documentElement.scrollWidth > document.documentElement.clientWidth"):
        yield f"{name} scrolls sideways"
    for violation in Axe().run(page).response["violations"]:
        if violation["impact"] in ("serious", "critical"):
            yield f"{name}: {violation['id']} at {violation['nodes'][0]['html'][:120]}"


@pytest.mark.parametrize("name", LISTS)
def test_pages_fit_and_are_accessible(site, club, screens, name):
    scene, found = Scene(club, LISTS[name]), []
    pages = {r[4:]: call for r, call in LISTS[name].ROUTES.items() if re.fullmatch(r"GET (?!api/)[^.]*", r)}
    for size, theme in VIEWS.items():
        browsers = {}
        for pattern, call in pages.items():
            who = "commissioner" if "commissioner" in call.allowed else min(call.allowed)
            if who not in browsers:
                browsers[who] = screens.open(f"{site}/healthz", size, scene.callers[who], color_scheme=theme)
            found += faults(browsers[who], site + scene.address(pattern, call), f"{size} {pattern or 'home'}")
    assert found == []


def test_pages_for_visitors_fit_and_are_accessible(site, screens):
    for size, theme in VIEWS.items():
        page = screens.open(site, size, color_scheme=theme)
        assert [
            fault for path in ACCOUNT_PAGES for fault in faults(page, site + path, f"{size} visitor {path}")
        ] == []


def test_the_api_page_works_with_no_other_host(site, screens):
    page = screens.open(f"{site}/healthz")
    requested = []
    page.on("request", lambda request: requested.append(request.url))
    page.goto(f"{site}/api/docs/")
    page.get_by_role("link", name="Matches", exact=True).click()
    page.get_by_text("Give result", exact=True).click()
    page.get_by_role("button", name="Try it out").wait_for()
    snap(page, "laptop api")
    assert [url for url in requested if not url.startswith((site, "data:"))] == []
