"""Retakes the manual's pictures from a fresh demo."""

import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT))

from tests.support.browsing import press  # noqa: E402
from tests.support.chromium import find_chromium  # noqa: E402
from tests.support.installation import Installation  # noqa: E402

# The file, the size of the window, whom to be, and what to press from the front page.
PICTURES = [
    ("league", (1200, 900), "", []),
    ("bracket", (1100, 860), "", ["Harvest Bowl"]),
    ("pools", (1100, 900), "", ["Lakeshore Classic"]),
    ("coach", (360, 740), "Zoë Marsh", []),
    ("event-day", (1100, 800), "Walt Okafor", []),
    ("station", (1024, 768), "Imani Brandt", ["Inspect", "Resume", "2 Weigh"]),
    ("console", (1024, 768), "", ["Referee it"]),
]

with (
    tempfile.TemporaryDirectory() as folder,
    Installation(Path(folder)) as demo,
    sync_playwright() as playwright,
):
    address = demo.serve("--demo").url
    browser = playwright.chromium.launch(executable_path=find_chromium(playwright))
    for name, (width, height), who, presses in PICTURES:
        page = browser.new_page(viewport={"width": width, "height": height})
        page.goto(f"{address}/demo/" if who else address)
        for words in [f"Be {who}"] * bool(who) + presses:
            press(page, words)
        page.screenshot(path=ROOT / "docs" / "images" / f"{name}.png")
