"""A real server on a throwaway database, with one tournament, and Chromium."""

import tempfile
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.support.chromium import find_chromium
from tests.support.installation import Installation

OWNER = "owner@example.org"


@contextmanager
def served():
    with (
        tempfile.TemporaryDirectory() as folder,
        Installation(Path(folder)) as server,
        sync_playwright() as run,
    ):
        program = find_chromium(run)
        yield server.serve(), run.chromium.launch(executable_path=program)


def new_tournament(server, **details):
    """The owner's API, and the tournament's id."""
    api = partial(server.api, server.token(OWNER, "--owner"))
    league = api("leagues/", name="Bench", time_zone="UTC")["id"]
    return api, api(f"leagues/{league}/tournaments/", name="Bench", **details)["id"]
