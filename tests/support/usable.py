"""What keeps a page from being usable on a phone, in either theme, or by keyboard."""

from pathlib import Path

from axe_playwright_python.base import AXE_SCRIPT

KEYBOARD = Path(__file__).with_name("keyboard.js").read_text()
NOTE_POINTER_LISTENERS = """void (() => {
  const listen = EventTarget.prototype.addEventListener;
  EventTarget.prototype.addEventListener = function (type, ...rest) {
    if (this && /click$|^(mouse|pointer)down$|^(touch|drag)start$/.test(type))
      this.heedsPointer = true;
    return listen.call(this, type, ...rest);
  };
})()"""
# Only serious and critical faults count, so the rules that find only lesser ones are
# not run.
SERIOUS_RULES = """() => {
  const lesser = axe._audit.rules.filter(
    (rule) => ["minor", "moderate"].includes(rule.impact));
  return { rules: Object.fromEntries(
    lesser.map((rule) => [rule.id, { enabled: false }])) };
}"""
COLOR_RULES = {"runOnly": ["color-contrast", "link-in-text-block"]}
RUN_AXE = """async (rules) => {
  const found = await axe.run(
    { ...rules, resultTypes: ["violations"], selectors: false });
  return found.violations;
}"""
# What a window's size can change of the things that axe judges. Large text is allowed
# less contrast.
APPEARANCE = """() => [...document.querySelectorAll("body, body *")].map((node) => {
  if (!node.checkVisibility({ visibilityProperty: true })) return "hidden";
  const style = getComputedStyle(node);
  const large = parseFloat(style.fontSize) >= (style.fontWeight >= 700 ? 18.66 : 24);
  const overflows = node.scrollWidth > node.clientWidth
    || node.scrollHeight > node.clientHeight;
  const clips = overflows && style.overflow !== "visible";
  const { color, background, opacity, textDecorationLine, position } = style;
  return [color, background, opacity, textDecorationLine, position, large, clips];
}).join()"""


def faults_of(page):
    return width_faults(page) + axe_faults(page) + keyboard_faults(page)


def width_faults(page):
    if page.evaluate(
        "document.documentElement.scrollWidth > document.documentElement.clientWidth"
    ):
        return ["scrolls sideways"]
    return []


def serious_faults(page, theme="light"):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    return _serious(page.evaluate(RUN_AXE, page.evaluate(SERIOUS_RULES)), theme)


def axe_faults(page):
    """All of axe runs in the page's theme, and only its color rules in the other."""
    dark = page.evaluate("matchMedia('(prefers-color-scheme: dark)').matches")
    theme, other = ("dark", "light") if dark else ("light", "dark")
    found = serious_faults(page, theme)
    page.emulate_media(color_scheme=other)
    found += _serious(page.evaluate(RUN_AXE, COLOR_RULES), other)
    page.emulate_media(color_scheme=theme)
    return found


def _serious(violations, theme):
    return [
        f"{violation['id']} ({theme}) at {violation['nodes'][0]['html'][:120]}"
        for violation in violations
        if violation["impact"] in ("serious", "critical")
    ]


def keyboard_faults(page):
    """This opens all that the page has folded away."""
    # A page may have put the focus somewhere, and Tab goes on from there.
    page.evaluate(
        "document.body.tabIndex = -1; document.body.focus(); "
        "document.body.removeAttribute('tabindex')"
    )
    page.keyboard.press("Tab")
    return page.evaluate(KEYBOARD)
