"""A real server on a throwaway database, with one tournament, and Chromium."""

import os
import shutil
import tempfile
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.support.installation import Installation

OWNER = "owner@example.org"


@contextmanager
def served():
    with (
        tempfile.TemporaryDirectory() as folder,
        Installation(Path(folder)) as server,
        sync_playwright() as run,
    ):
        program = shutil.which(os.environ.get("CHROMIUM", "chromium"))
        yield server.serve(), run.chromium.launch(executable_path=program)


def new_tournament(server, **details):
    """The owner's API, and the tournament's id."""
    api = partial(server.api, server.token(OWNER, "--owner"))
    league = api("leagues/", name="Bench", time_zone="UTC")["id"]
    return api, api(f"leagues/{league}/tournaments/", name="Bench", **details)["id"]
