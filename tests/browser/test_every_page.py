"""Opens every listed page as someone who may.

Set SCREENSHOTS to a folder to keep a picture of each.
"""

import re

import pytest
from axe_playwright_python.base import AXE_SCRIPT

from tests.support.browsing import SIZES, snap
from tests.support.scene import LISTS, Scene
from tests.support.usable import (
    APPEARANCE,
    NOTE_POINTER_LISTENERS,
    axe_faults,
    faults_of,
    keyboard_faults,
    width_faults,
)

# allauth's pages, which the route lists leave out.
ACCOUNT_PAGES = [
    "/account/sign-in/",
    "/account/sign-up/",
    "/account/reset/",
    "/",
    "/no-such-page/",
]


def open_phone(screens, site, member=None):
    page = screens.open(f"{site}/healthz", "phone", member, color_scheme="dark")
    page.add_init_script(NOTE_POINTER_LISTENERS)
    # Loaded this way, axe is compiled once and not for each page.
    page.add_init_script(AXE_SCRIPT)
    return page


def resize(page, size):
    width, height = SIZES[size]
    page.set_viewport_size({"width": width, "height": height})


def faults_at_both_sizes(page, name):
    """Checks the page as it is on the phone, and again with the window widened to a
    laptop's.
    """
    snap(page, f"phone {name}")
    phone = width_faults(page) + axe_faults(page)
    appearance_on_phone = page.evaluate(APPEARANCE)

    resize(page, "laptop")
    looks_different = page.evaluate(APPEARANCE) != appearance_on_phone
    page.emulate_media(color_scheme="light")
    snap(page, f"laptop {name}")
    laptop = width_faults(page)
    # axe is slow, so it runs a second time only where it has something new to judge.
    if looks_different:
        laptop += axe_faults(page)
    laptop += keyboard_faults(page)

    resize(page, "phone")
    page.emulate_media(color_scheme="dark")
    phone += keyboard_faults(page)
    return [f"phone {name}: {fault}" for fault in phone] + [
        f"laptop {name}: {fault}" for fault in laptop
    ]


def faults(page, address, name):
    reply = page.goto(address)
    if not reply.headers["content-type"].startswith("text/html"):
        return []
    return faults_at_both_sizes(page, name)


@pytest.mark.parametrize("name", LISTS)
def test_pages_fit_and_are_accessible(site, club, screens, name):
    scene, found, browsers = Scene(club, LISTS[name]), [], {}
    pages = {
        r[4:]: call
        for r, call in LISTS[name].ROUTES.items()
        if re.fullmatch(r"GET (?!api/)[^.]*", r)
    }
    for pattern, call in pages.items():
        who = "commissioner" if "commissioner" in call.allowed else min(call.allowed)
        if who not in browsers:
            browsers[who] = open_phone(screens, site, scene.callers[who])
        found += faults(
            browsers[who], site + scene.address(pattern, call), pattern or "home"
        )
    assert found == []


def test_pages_for_visitors_fit_and_are_accessible(site, screens):
    page = open_phone(screens, site)
    assert [
        fault
        for path in ACCOUNT_PAGES
        for fault in faults(page, site + path, f"visitor {path}")
    ] == []


def test_a_fault_that_shows_only_on_a_laptop_is_found(site, screens):
    page = open_phone(screens, site)
    page.goto(site)
    page.evaluate("""() => {
      const main = document.querySelector("main");
      main.appendChild(document.createElement("button")).id = "nameless";
      document.styleSheets[0].insertRule(
        "@media (max-width: 40rem) { #nameless { display: none } }");
    }""")
    assert faults_at_both_sizes(page, "home") == [
        'laptop home: button-name (light) at <button id="nameless"></button>'
    ]


def test_the_checks_find_what_they_are_for(site, screens):
    page = screens.open(site, "phone")
    page.evaluate(NOTE_POINTER_LISTENERS)
    page.evaluate("""() => {
      const add = (tag, style) => {
        const node = document.createElement(tag);
        document.querySelector("main").append(node);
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
