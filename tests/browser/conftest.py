import os
import threading
from pathlib import Path

import pytest
import uvicorn
from django.db import connections
from playwright.sync_api import expect, sync_playwright

from tests.support.browsing import HALL, Screens
from tests.support.chromium import find_chromium
from tests.support.installation import eventually, free_port

expect.set_options(timeout=20_000)


def pytest_collection_modifyitems(items):
    for item in items:
        if Path(__file__).parent in item.path.parents:
            item.add_marker(pytest.mark.browser)


@pytest.fixture(scope="session")
def chromium():
    with sync_playwright() as playwright:
        program = find_chromium(playwright)
        if program is None:
            stop = pytest.fail if os.environ.get("CI") else pytest.skip
            stop(
                "BROWSER TESTS DID NOT RUN: Chromium was not found and could not be "
                "installed. Set CHROMIUM."
            )
        browser = playwright.chromium.launch(
            executable_path=program,
            args=[f"--host-resolver-rules=MAP {HALL} 127.0.0.1"],
        )
        yield browser
        browser.close()


@pytest.fixture
def screens(chromium):
    """Opens pages, and fails the test if any of them logged an error or broke the
    content security policy.
    """
    opened = Screens(chromium)
    yield opened
    opened.close()
    assert opened.errors == []


@pytest.fixture
def port():
    return free_port()


@pytest.fixture
def site(transactional_db, settings, port):
    """The address of a real server on the test's own database.

    Like a hall's, it is not a secure origin.
    """
    settings.PUBLIC_URL = f"http://{HALL}:{port}"
    config = uvicorn.Config(
        "boardtime.asgi:application",
        port=port,
        lifespan="off",
        log_config=None,
        timeout_graceful_shutdown=1,
    )
    server = uvicorn.Server(config)
    thread = threading.Thread(target=server.run)
    thread.start()
    eventually(lambda: server.started)
    yield settings.PUBLIC_URL
    server.should_exit = True
    thread.join()
    connections.close_all()
