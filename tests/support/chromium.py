import os
import shutil
import subprocess
import sys
from pathlib import Path


def find_chromium(playwright):
    # The headless shell has no windows of its own to draw, so it opens a page several
    # times sooner.
    first_choice = os.environ.get("CHROMIUM", "chromium-headless-shell")
    names = (first_choice, "chromium", "chromium-browser", "google-chrome")
    if found := next(filter(None, map(shutil.which, names)), None):
        return found
    own = Path(playwright.chromium.executable_path)
    if not own.exists():
        subprocess.run(
            [sys.executable, "-m", "playwright", "install", "chromium"],
            capture_output=True,
        )
    return own if own.exists() else None
