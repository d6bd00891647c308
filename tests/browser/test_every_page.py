"""Opens every listed page as someone who may. Set SCREENSHOTS to a folder to keep a picture of each."""

import re

import pytest

from tests.support.browsing import snap
from tests.support.scene import LISTS, Scene
from tests.support.usable import NOTE_POINTER_LISTENERS, faults_of

VIEWS = {"phone": "dark", "laptop": "light"}
# allauth's pages, which the route lists leave out.
ACCOUNT_PAGES = ["/account/sign-in/", "/account/sign-up/", "/account/reset/", "/", "/no-such-page/"]


def faults(page, address, name):
    reply = page.goto(address)
    if not reply.headers["content-type"].startswith("text/html"):
        return
    snap(page, name)
    yield from (f"{name}: {fault}" for fault in faults_of(page))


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
                browsers[who].add_init_script(NOTE_POINTER_LISTENERS)
            found += faults(browsers[who], site + scene.address(pattern, call), f"{size} {pattern or 'home'}")
    assert found == []


def test_pages_for_visitors_fit_and_are_accessible(site, screens):
    for size, theme in VIEWS.items():
        page = screens.open(site, size, color_scheme=theme)
        assert [
            fault for path in ACCOUNT_PAGES for fault in faults(page, site + path, f"{size} visitor {path}")
        ] == []


def test_the_checks_find_what_they_are_for(site, screens):
    page = screens.open(site, "phone")
    page.evaluate(NOTE_POINTER_LISTENERS)
    page.evaluate("""() => {
      const add = (tag, style) => {
        const node = document.querySelector("main").appendChild(document.createElement(tag));
        node.append("Words");
        Object.assign(node.style, style);
        return node;
      };
      add("p", { width: "500px", color: "black" });
      add("button", { outline: "none" });
      add("button").tabIndex = -1;
      add("div").addEventListener("click", () => {});
      document.querySelector(".skip").remove();
    }""")
    assert [re.split(":| at ", fault)[0] for fault in faults_of(page)] == [
        "scrolls sideways",
        "color-contrast (dark)",
        "no skip link before",
        "shows no focus",
        "out of Tab's reach or order",
        "for a pointer only",
    ]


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
