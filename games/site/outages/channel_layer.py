"""A channel layer whose sockets outlive Redis.

Commands need only the database, so play goes on. What is broadcast meanwhile is lost, and a client
that missed it catches up by revision number.
"""

import asyncio
from collections.abc import Mapping

from channels_redis.core import RedisChannelLayer
from redis import RedisError

from games.site.outages.noticing import note_outage

RETRY_SECONDS = 0.25


class PatientChannelLayer(RedisChannelLayer):
    def __init__(self, **options: object) -> None:
        super().__init__(**options)
        #: This process's channels and their groups, which a restarted Redis has forgotten.
        self._groups: dict[str, set[str]] = {}
        self._rejoining: asyncio.Task[None] | None = None

    async def group_add(self, group: str, channel: str) -> None:
        self._groups.setdefault(channel, set()).add(group)
        try:
            await super().group_add(group, channel)
        except RedisError as error:
            self._rejoin_later(error)

    async def group_discard(self, group: str, channel: str) -> None:
        self._groups.get(channel, set()).discard(group)
        try:
            await super().group_discard(group, channel)
        except RedisError as error:
            note_outage("Redis", error)

    async def group_send(self, group: str, message: Mapping[str, object]) -> None:
        try:
            await super().group_send(group, message)
        except RedisError as error:
            note_outage("Redis", error)

    async def receive(self, channel: str) -> object:
        try:
            return await super().receive(channel)
        except asyncio.CancelledError:
            # Its consumer has ended.
            self._groups.pop(channel, None)
            raise

    async def receive_single(self, channel: str) -> object:
        while True:
            try:
                return await super().receive_single(channel)
            except RedisError as error:
                self._rejoin_later(error)
                await asyncio.sleep(RETRY_SECONDS)

    def _rejoin_later(self, error: RedisError) -> None:
        note_outage("Redis", error)
        if self._rejoining:
            self._rejoining.cancel()
        self._rejoining = asyncio.create_task(self._rejoin())

    async def _rejoin(self) -> None:
        await asyncio.sleep(RETRY_SECONDS)
        try:
            for channel in list(self._groups):
                for group in list(self._groups.get(channel, ())):
                    await super().group_add(group, channel)
        except RedisError as error:
            self._rejoining = None
            self._rejoin_later(error)
