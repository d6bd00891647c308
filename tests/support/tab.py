"""The one tab of a WebKit or a Firefox, worked as a person would."""

import os
from contextlib import suppress
from pathlib import Path

from django.conf import settings

from tests.support.browsing import SIZES
from tests.support.engines import Refused
from tests.support.installation import eventually

# WebDriver has no way to read the console. This notes what goes wrong once a page has
# loaded, in storage that outlasts the page.
NOTE_ERRORS = """
if (!window.onerror) {
  const note = (what) => { sessionStorage.error = `${location.pathname}: ${what}` };
  window.onerror = note;
  window.onunhandledrejection = (event) => note(event.reason);
  window.onsecuritypolicyviolation = (event) => note(event.violatedDirective);
}
"""
# The first match that can be tapped now, and best of all one with just those words.
FIND = """
const [selector, words] = arguments;
const text = (node) => node.textContent.replace(/\\s+/g, " ").trim();
const found = [...document.querySelectorAll(selector)].filter(
  (node) => node.getClientRects().length && !node.disabled && text(node).includes(words)
);
const best = found.find((node) => text(node) === words) ?? found[0];
best?.scrollIntoView({ block: "nearest" });
return document.readyState === "complete" ? best : null;
"""
TEXT = """
const nodes = [...document.querySelectorAll(arguments[0])];
const shown = nodes.filter((node) => node.getClientRects().length);
return shown.map((node) => node.textContent).join(" ").replace(/\\s+/g, " ").trim();
"""
# The page was changing, or a shield against double taps was in the way.
NOT_YET = {
    "element click intercepted",
    "element not interactable",
    "stale element reference",
}


class Tab:
    def __init__(self, engine, site):
        self.engine, self.site = engine, site

    def open(self, path, size, member=None):
        # A cookie can be set only from a page of its own site.
        self.engine.send("Navigate", url=f"{self.site}/healthz")
        self.resize(size)
        if member:
            name = settings.SESSION_COOKIE_NAME
            value = member.pages.cookies[name].value
            self.engine.send("AddCookie", cookie={"name": name, "value": value})
        self.engine.send("Navigate", url=self.site + path)

    def leave(self):
        """Returns the last error that any page had."""
        error = self.run(
            "const error = sessionStorage.error; sessionStorage.clear(); return error"
        )
        self.engine.send("DeleteAllCookies")
        self.engine.send("Navigate", url="about:blank")
        return error

    def reload(self):
        self.engine.send("Refresh")

    def resize(self, size):
        self.size = width, height = SIZES[size]
        self.engine.send("SetWindowRect", width=width, height=height)

    def run(self, script, *arguments):
        return self.engine.send(
            "ExecuteScript", script=NOTE_ERRORS + script, args=arguments
        )

    def press(self, words, selector="button, a"):
        self._act("ElementClick", selector, words)

    def type(self, selector, text):
        self._act("ElementSendKeys", selector, "", text=text)

    def _act(self, command, selector, words, **fields):
        def attempt():
            if not (node := self.run(FIND, selector, words)):
                return False
            [id] = node.values()
            try:
                self.engine.send(command, id=id, **fields)
            except Refused as refusal:
                if refusal.args[0] in NOT_YET:
                    return False
                raise
            return True

        self._wait(attempt, f"{command} on {selector} {words!r}")

    def text(self, selector):
        return self.run(TEXT, selector)

    def says(self, words, selector="main", seconds=30):
        self._wait(
            lambda: words in self.text(selector), f"{words!r} in {selector}", seconds
        )

    def _wait(self, check, what, seconds=30):
        with suppress(AssertionError):
            return eventually(check, seconds)
        raise AssertionError(f"Gave up on {what}. The page says: {self.text('body')}")

    def look(self, name):
        """Checks that the page fits, and keeps a picture if SCREENSHOTS is set."""
        root = "document.documentElement"
        assert self.run(f"return {root}.scrollWidth <= {root}.clientWidth"), name
        if folder := os.environ.get("SCREENSHOTS"):
            engine = type(self.engine).__name__.lower()
            self.run("return new Promise(requestAnimationFrame)")
            picture = self.engine.picture(*self.size)
            picture.save(Path(folder) / f"{engine}-{name}.png")
