"""The demo has its own folder, and uses no real database, Redis or mail server."""

import os

from boardtime.environment import data_dir

for name in ("DATABASE_URL", "REDIS_URL", "EMAIL_URL"):
    os.environ.pop(name, None)
os.environ["BOARDTIME_DATA_DIR"] = str(data_dir() / "demo")

from boardtime.settings import *  # noqa: E402, F403

DEMO = True
MIDDLEWARE = [*MIDDLEWARE, "boardtime.demo.changes.notice_changes"]  # noqa: F405
ROOT_URLCONF = "boardtime.demo.urls"
# Cookies ignore ports, so the demo's must not sign anyone out of a real Boardtime on
# the same computer.
SESSION_COOKIE_NAME = "demo_session"
