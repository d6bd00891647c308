"""What keeps a loaded page from being usable on a small screen, in either theme, or by keyboard."""

from pathlib import Path

from axe_playwright_python.sync_playwright import Axe

KEYBOARD = Path(__file__).with_name("keyboard.js").read_text()
NOTE_POINTER_LISTENERS = """void (() => {
  const listen = EventTarget.prototype.addEventListener;
  EventTarget.prototype.addEventListener = function (type, ...rest) {
    if (this && /click$|^(mouse|pointer)down$|^(touch|drag)start$/.test(type)) this.heedsPointer = true;
    return listen.call(this, type, ...rest);
  };
})()"""
CONTRAST = (
    "axe.run({runOnly: ['color-contrast'], resultTypes: ['violations']}).then((found) => found.violations)"
)


def faults_of(page):
    """All of axe runs in the page's theme, and then only its contrast rule in the other."""
    dark, wide = page.evaluate(
        "[matchMedia('(prefers-color-scheme: dark)').matches,"
        " document.documentElement.scrollWidth > document.documentElement.clientWidth]"
    )
    theme, other = ("dark", "light") if dark else ("light", "dark")
    found = ["scrolls sideways"] * wide + _serious(Axe().run(page).response["violations"], theme)
    page.emulate_media(color_scheme=other)
    found += _serious(page.evaluate(CONTRAST), other)
    page.emulate_media(color_scheme=theme)
    return found + _keyboard_faults(page)


def _serious(violations, theme):
    return [
        f"{violation['id']} ({theme}) at {violation['nodes'][0]['html'][:120]}"
        for violation in violations
        if violation["impact"] in ("serious", "critical")
    ]


def _keyboard_faults(page):
    # A page may have put the focus somewhere, and Tab goes on from there.
    page.evaluate(
        "document.body.tabIndex = -1; document.body.focus(); document.body.removeAttribute('tabindex')"
    )
    page.keyboard.press("Tab")
    return page.evaluate(KEYBOARD)
