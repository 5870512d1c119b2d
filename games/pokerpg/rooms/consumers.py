"""One member's socket to a room. It holds nothing that another process would need."""

import asyncio
import logging
from uuid import UUID, uuid4

from channels.db import database_sync_to_async

from games.pokerpg.journeys import wire
from games.pokerpg.journeys.consumers import CLOSED_NOT_FOUND
from games.pokerpg.journeys.messages import RefusalCode
from games.pokerpg.journeys.refusals import NOT_TEXT, SERVER_ERROR, Refused
from games.pokerpg.rooms import actions, queries
from games.pokerpg.rooms.groups import RoomChanged, group_of
from games.pokerpg.rooms.messages import RoomRequest
from games.pokerpg.rooms.models import Seat
from games.site.consumers import Consumer
from games.site.outages.noticing import noted_as_outage
from games.site.outages.sockets import CLOSED_TRY_AGAIN
from games.site.watching.metrics import timed_command

logger = logging.getLogger(__name__)

#: The server keeps the time, because a browser slows the timers of a tab that is out of sight.
HEARTBEAT_SECONDS = 15
HEARTBEAT = '{"type":"heartbeat"}'


class RoomConsumer(Consumer):
    seat: Seat | None = None
    heart: asyncio.Task[None] | None = None
    #: The revision that this socket's client was last told.
    revision = -1

    async def connect(self) -> None:
        # A browser cannot read why a handshake failed, so even a refusal begins by accepting.
        await self.accept()
        self.holder = uuid4().hex
        code = self.scope["url_route"]["kwargs"]["code"]
        try:
            seat = await database_sync_to_async(queries.seat_in)(self.scope["player"], code)
            await database_sync_to_async(actions.pace)(seat)
            self.seat = seat
            # Joining before the first read leaves no gap in which a change could be missed.
            self.groups = [group_of(seat.room_id)]
            await self.channel_layer.group_add(self.groups[0], self.channel_name)
            await self.check_in(seat)
        except Exception as error:
            if not await self.refuse(error):
                await self.close()
        else:
            self.heart = asyncio.create_task(self.beat(seat))

    async def disconnect(self, code: int) -> None:
        if self.heart:
            self.heart.cancel()
        if self.seat:
            await database_sync_to_async(actions.hang_up)(self.seat, self.holder)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if self.seat is None:
            return
        if text_data is None:
            await self.refuse(Refused(RefusalCode.MALFORMED, NOT_TEXT))
            return
        text = text_data.encode()
        try:
            with timed_command("room"):
                request = wire.read(text, RoomRequest)
                done = await database_sync_to_async(actions.perform)(self.seat, request)
        except Exception as error:
            await self.refuse(error, wire.id_in(text))
        else:
            await self.send(wire.write(done))

    async def room_changed(self, event: RoomChanged) -> None:
        if self.seat is None or event["revision"] <= self.revision:
            return
        text = event["texts"].get(str(self.seat.pk))
        if text and event["revision"] == self.revision + 1:
            self.revision += 1
            await self.send(text)
            return
        try:
            await self.catch_up(self.seat)
        except Exception as error:
            await self.refuse(error)

    async def beat(self, seat: Seat) -> None:
        while self.seat:
            await asyncio.sleep(HEARTBEAT_SECONDS)
            try:
                await self.check_in(seat)
                await self.send(HEARTBEAT)
            except Exception as error:
                await self.refuse(error)

    async def check_in(self, seat: Seat) -> None:
        await database_sync_to_async(actions.attend)(seat, self.holder)
        await self.catch_up(seat)

    async def catch_up(self, seat: Seat) -> None:
        """Sends the whole room, unless the client has it."""
        message = await database_sync_to_async(queries.room_for)(seat, self.revision)
        if message and message.revision > self.revision:
            self.revision = message.revision
            await self.send(wire.write(message))

    async def refuse(self, error: Exception, request_id: UUID | None = None) -> bool:
        """Returns whether that was the end. Anything but a refusal is our fault, and is logged."""
        if noted_as_outage(error):
            await self.close(CLOSED_TRY_AGAIN)
            return True
        if not isinstance(error, Refused):
            logger.error("A room's socket failed", exc_info=error)
            error = Refused(RefusalCode.SERVER_ERROR, SERVER_ERROR)
        await self.send(wire.write(error.answer(request_id)))
        if error.code is not RefusalCode.NOT_FOUND:
            return False
        seat, self.seat = self.seat, None
        if seat:
            await database_sync_to_async(actions.hang_up)(seat, self.holder)
        await self.close(CLOSED_NOT_FOUND)
        return True
