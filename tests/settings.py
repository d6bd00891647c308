"""Tests use their own folder, and SQLite unless TEST_DATABASE_URL is set."""

import atexit
import gc
import os
import shutil
import tempfile

# Collecting garbage as often as Python usually does would slow every import and every
# test.
gc.set_threshold(50_000, 20, 20)

for name in ("BOARDTIME_PUBLIC_URL", "DATABASE_URL", "REDIS_URL", "EMAIL_URL"):
    os.environ.pop(name, None)
if os.environ.get("TEST_DATABASE_URL"):
    os.environ["DATABASE_URL"] = os.environ["TEST_DATABASE_URL"]
os.environ["BOARDTIME_DATA_DIR"] = tempfile.mkdtemp(prefix="boardtime-test-")
atexit.register(shutil.rmtree, os.environ["BOARDTIME_DATA_DIR"], ignore_errors=True)
# Playwright keeps an event loop running in the thread that tests use for their own
# queries.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"

from boardtime.settings import *  # noqa: E402, F403
from boardtime.settings import DATA_DIR, DATABASES  # noqa: E402

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
# Otherwise each test client would begin by indexing all the static files.
WHITENOISE_AUTOREFRESH = True
if "DATABASE_URL" in os.environ:
    DATABASES["default"]["TEST"] = {"NAME": f"test_boardtime_{os.getpid()}"}
else:
    # A file and not memory, so that threads contend for it as they do in a real server.
    DATABASES["default"]["TEST"] = {"NAME": str(DATA_DIR / "test.sqlite3")}
    # Nothing in it has to outlast a power cut, so a commit need not wait for the disk.
    DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"
