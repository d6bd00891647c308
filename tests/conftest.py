import pytest
from django.core.cache import caches
from hypothesis import settings

from tests.support.clock import Clock
from tests.support.club import Club
from tests.support.installation import Installation, need
from tests.support.servers import RedisServer, program

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _empty_caches():
    for cache in caches.all():
        cache.clear()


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
def redis_url(installation):
    """A Redis of the test's own."""
    need(program("redis-server"), "redis-server")
    return RedisServer(installation).start().url
