import os
import re
from pathlib import Path

from django.conf import settings
from playwright.sync_api import expect

# A name for this machine that browsers do not treat as secure, as they do localhost.
HALL = "hall.test"
PASSWORD = "felt and foam"
SIZES = {
    "small phone": (360, 560),
    "phone": (360, 740),
    "tablet": (1024, 768),
    "upright": (768, 1024),
    "laptop": (1280, 800),
    "wall": (1920, 1080),
}


class Screens:
    def __init__(self, browser):
        self.browser, self.contexts, self.errors = browser, [], []

    def open(self, url, size="laptop", member=None, **options):
        """A new browser at the address, signed in as the member if one is given."""
        width, height = SIZES[size]
        context = self.browser.new_context(
            viewport={"width": width, "height": height}, **options
        )
        self.contexts.append(context)
        if member:
            name = settings.SESSION_COOKIE_NAME
            origin = re.match(r"\w+://[^/]+", url)[0]
            context.add_cookies(
                [
                    {
                        "name": name,
                        "value": member.pages.cookies[name].value,
                        "url": origin,
                    }
                ]
            )
        page = context.new_page()
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", self._note)
        page.goto(url)
        return page

    def _note(self, message):
        # A refused request is logged too, and so is the opener policy that plain HTTP
        # cannot have.
        if message.type == "error" and not re.search(
            "Failed to load resource|Cross-Origin-Opener", message.text
        ):
            self.errors.append(message.text)

    def close(self):
        for context in self.contexts:
            context.close()


def press(page, name, exact=False):
    """Clicks the button or link with these words, opening its menu if it is in one."""
    button, link = (
        page.get_by_role(role, name=name, exact=exact) for role in ("button", "link")
    )
    target = button.or_(link).first
    menus = page.locator("details.menu:not([open])")
    menus = menus.filter(has=page.locator("a").get_by_text(name, exact=exact))
    if not target.count() and menus.count():
        menus.last.locator("summary").click()
    target.click()
    page.wait_for_load_state()


def home(page):
    press(page, "Boardtime", exact=True)
    return page


def says(page, text):
    expect(page.locator("main")).to_contain_text(text)


def press_more(page, name):
    """Opens a page that is under Manage or More."""
    page.locator(".tabs summary").click()
    press(page, name, exact=True)


def fill(page, **fields):
    for label, text in fields.items():
        page.get_by_label(
            re.compile(f"^{label.replace('_', ' ')}", re.IGNORECASE)
        ).first.fill(str(text))


def found_league(page):
    """Fills in the page that a new installation's first link opens."""
    fill(
        page,
        your_name="Marguerite",
        email="m@example.org",
        password=PASSWORD,
        league_name="Hum League",
    )
    press(page, "Create my league")


def snap(page, name):
    """Saves a screenshot if SCREENSHOTS names a folder."""
    if folder := os.environ.get("SCREENSHOTS"):
        page.screenshot(
            path=Path(folder)
            / f"{re.sub(r'[^a-z0-9]+', '-', name.lower()).strip('-')}.png",
            full_page=True,
        )
