"""A cache that is this process's memory while Redis is away, so rate limits still hold."""

from collections.abc import Callable
from typing import Concatenate, ParamSpec, TypeVar

from django.core.cache.backends.locmem import LocMemCache
from django.core.cache.backends.redis import RedisCache
from redis import RedisError

from games.site.outages.noticing import note_outage

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

_memory = LocMemCache("while-redis-is-away", {"OPTIONS": {"MAX_ENTRIES": 10_000}})


def _or_else(
    in_redis: Callable[Concatenate[RedisCache, Arguments], Result],
    in_memory: Callable[Arguments, Result],
) -> Callable[Concatenate[RedisCache, Arguments], Result]:
    def method(cache: RedisCache, /, *args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
        try:
            return in_redis(cache, *args, **kwargs)
        except RedisError as error:
            note_outage("Redis", error)
            return in_memory(*args, **kwargs)

    return method


class PatientCache(RedisCache):
    add = _or_else(RedisCache.add, _memory.add)
    get = _or_else(RedisCache.get, _memory.get)
    get_many = _or_else(RedisCache.get_many, _memory.get_many)
    set = _or_else(RedisCache.set, _memory.set)
    incr = _or_else(RedisCache.incr, _memory.incr)
    touch = _or_else(RedisCache.touch, _memory.touch)
    delete = _or_else(RedisCache.delete, _memory.delete)
