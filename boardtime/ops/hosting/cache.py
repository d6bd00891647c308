"""Rate limits are counted in Redis, so that all processes share them."""

from typing import Any

from django.core.cache.backends.locmem import LocMemCache
from django.core.cache.backends.redis import RedisCache
from redis import RedisError


def _falling_back(name: str) -> Any:
    def call(self: "SharedCache", *args: Any, **options: Any) -> Any:
        try:
            return getattr(RedisCache, name)(self, *args, **options)
        except RedisError:
            return getattr(self.own, name)(*args, **options)

    return call


class SharedCache(RedisCache):
    """While Redis is away each process counts for itself, so signing in goes on."""

    own = LocMemCache("without-redis", {})
    add = _falling_back("add")
    get = _falling_back("get")
    set = _falling_back("set")
    incr = _falling_back("incr")
    delete = _falling_back("delete")
