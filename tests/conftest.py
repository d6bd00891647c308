import gc
import shutil
import threading

import hypothesis
import pytest
from django.conf import settings
from django.core.cache import caches
from django.db import connection

from boardtime.disk.history import MARK_FILE
from tests.support.clock import Clock
from tests.support.club import Club
from tests.support.frames import with_room
from tests.support.installation import POSTGRES, Installation, need
from tests.support.migrated import migrated_database, migrated_template
from tests.support.servers import RedisServer, program

hypothesis.settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None
)
hypothesis.settings.load_profile("seeded")


def pytest_configure():
    # For the threads of the browser tests' server.
    threading.Thread.run = with_room(threading.Thread.run)


def pytest_itemcollected(item):
    item.setup, item.runtest = with_room(item.setup), with_room(item.runtest)
    # These start the real command, which takes seconds each time.
    if {"installation", "install"}.intersection(item.fixturenames):
        item.add_marker(pytest.mark.slow)


def pytest_collection_modifyitems(items):
    # The longest start first, so that no core is left idle while the last of them ends.
    items.sort(
        key=lambda item: (
            "two_day_event" not in item.nodeid,
            "tests/browser" not in item.nodeid,
            not item.get_closest_marker("slow"),
        )
    )


def pytest_collection_finish():
    # What is loaded by now lasts for good, and searching it for garbage takes a seventh
    # of the tests' time.
    gc.freeze()
    # As in tests/settings.py. Importing the server has lowered it since.
    gc.set_threshold(50_000, 20, 20)


@pytest.fixture(scope="session")
def migrated(pytestconfig, tmp_path_factory):
    if hasattr(pytestconfig, "cache"):
        return migrated_database(pytestconfig.cache.mkdir("databases"))
    return migrated_database(tmp_path_factory.mktemp("databases"))


@pytest.fixture(scope="session")
def django_db_keepdb(request, django_db_modify_db_settings):
    """Hands pytest-django a database that is already migrated."""
    if POSTGRES:
        connection.settings_dict["TEST"]["TEMPLATE"] = migrated_template()
        return False
    shutil.copy(
        request.getfixturevalue("migrated"), connection.settings_dict["TEST"]["NAME"]
    )
    return True


@pytest.fixture(autouse=True)
def _empty_caches():
    for cache in caches.all():
        cache.clear()


@pytest.fixture(autouse=True)
def _new_data_folder():
    """Each test begins with an empty database, which must not look like a lost one."""
    (settings.DATA_DIR / MARK_FILE).unlink(missing_ok=True)


@pytest.fixture
def club(db):
    return Club()


@pytest.fixture
def clock(monkeypatch):
    return Clock(monkeypatch)


@pytest.fixture
def installation(tmp_path):
    with Installation(tmp_path) as running:
        yield running


@pytest.fixture
def make_tables(migrated):
    """Skips an installation's migrations, in a test that is not about them."""

    def make(installation, prefer_postgres=False):
        if prefer_postgres and POSTGRES:
            return installation.prefer_postgres(migrated_template())
        installation.data.mkdir(mode=0o700)
        shutil.copy(migrated, installation.data / "boardtime.sqlite3")
        return installation

    return make


@pytest.fixture
def tables_made(installation, make_tables):
    make_tables(installation)


@pytest.fixture
def tables_made_on_either(installation, make_tables):
    """On the tests' PostgreSQL if they have one, and otherwise on SQLite."""
    make_tables(installation, prefer_postgres=True)


@pytest.fixture
def redis_url(installation):
    """A Redis of the test's own."""
    need(program("redis-server"), "redis-server")
    return RedisServer(installation).start().url
