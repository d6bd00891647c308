import os
import shutil

import pytest
from django.core.cache import cache
from hypothesis import settings

from tests.support.club import Club
from tests.support.installation import Installation, free_port

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _forget_rate_limits():
    cache.clear()


@pytest.fixture
def club(db):
    return Club()


@pytest.fixture
def installation(tmp_path):
    with Installation(tmp_path) as running:
        yield running


@pytest.fixture
def redis_url(installation):
    """A Redis of the test's own."""
    if not shutil.which("redis-server"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("redis-server is not installed")
    port = free_port()
    installation.spawn("redis-server", "--bind", "127.0.0.1", "--port", str(port), "--save", "")
    return f"redis://127.0.0.1:{port}"
