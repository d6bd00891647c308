"""A coach's pages on a phone, with text at twice its size."""

from tests.support.browsing import press, snap
from tests.support.usable import width_faults
from tournaments.models import Entry

# Words that are split across two lines, and tabs that are cut off.
BROKEN = """() => {
  const found = [];
  const main = document.querySelector("main");
  const texts = document.createTreeWalker(main, NodeFilter.SHOW_TEXT);
  const hidden = ".unseen, details:not([open]) > :not(summary)";
  while (texts.nextNode()) {
    const node = texts.currentNode;
    if (node.parentElement.closest(hidden)) continue;
    for (const word of node.data.matchAll(/[A-Za-z]{2,}/g)) {
      const range = new Range();
      range.setStart(node, word.index);
      range.setEnd(node, word.index + word[0].length);
      if (range.getClientRects().length > 1) found.push(word[0]);
    }
  }
  const tabs = document.querySelector(".tabs .sections");
  return tabs?.scrollWidth > tabs?.clientWidth ? [...found, "the tabs"] : found;
}"""


def faults_when_large(page, name):
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    snap(page, f"large {name}")
    return width_faults(page) + page.evaluate(BROKEN)


def test_no_word_breaks_on_the_way_to_reporting_a_score(site, club, screens):
    event = club.event(2)
    for seed, name in enumerate(["Pittsburgh Steelers", "Green Bay Packers"], 1):
        Entry.objects.filter(seed=seed).update(name=name)
    event.draw("round_robin")
    page = screens.open(site, "phone", event.coaches[1])
    assert faults_when_large(page, "home") == []
    press(page, "Standings")
    assert faults_when_large(page, "standings") == []
    press(page, "Game 1")
    assert faults_when_large(page, "game") == []
    press(page, "Report the score")
    page.get_by_text("Enter it by quarter").click()
    page.get_by_label("Pittsburgh Steelers, 1st").fill("14")
    assert faults_when_large(page, "score") == []
