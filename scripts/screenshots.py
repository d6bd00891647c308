"""Retakes the manual's pictures from a fresh demo."""

import shutil
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT))

from tests.support.installation import Installation  # noqa: E402

# The file, the size of the window, and the links to follow from the front page.
PICTURES = [
    ("bracket", (1100, 860), ["Harvest Bowl"]),
    ("pools", (1100, 900), ["Lakeshore Classic"]),
]

with (
    tempfile.TemporaryDirectory() as folder,
    Installation(Path(folder)) as demo,
    sync_playwright() as playwright,
):
    address = demo.serve("--demo").url
    browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
    for name, (width, height), links in PICTURES:
        page = browser.new_page(viewport={"width": width, "height": height})
        page.goto(address)
        for link in links:
            page.get_by_role("link", name=link).first.click()
        page.wait_for_load_state()
        page.screenshot(path=ROOT / "docs" / "images" / f"{name}.png")
