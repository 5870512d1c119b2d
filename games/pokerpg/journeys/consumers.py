"""The socket of one open journey."""

import logging
from uuid import UUID

from channels.db import database_sync_to_async

from accounts.models import Player
from games.packs.groups import RELEASES
from games.packs.models import ChannelName
from games.pokerpg.bosses.actions import WEEKS
from games.pokerpg.journeys import actions, refusals, wire
from games.pokerpg.journeys.groups import JourneyChanged, group_of
from games.pokerpg.journeys.messages import CommandRequest, RefusalCode
from games.pokerpg.journeys.refusals import Refused
from games.site.broadcast import answering
from games.site.consumers import Consumer
from games.site.outages.noticing import noted_as_outage
from games.site.outages.sockets import CLOSED_TRY_AGAIN
from games.site.watching.metrics import timed_command

logger = logging.getLogger(__name__)

#: Tells the client that reconnecting is of no use.
CLOSED_NOT_FOUND = 4404


class JourneyConsumer(Consumer):
    player: Player | None
    journey_id: UUID
    #: The revision that this socket's client was last told.
    revision = -1
    is_test = False

    async def connect(self) -> None:
        # A browser cannot read why a handshake failed, so even a refusal begins by accepting.
        await self.accept()
        self.player = self.scope["player"]
        try:
            self.journey_id = wire.read_journey_id(self.scope["url_route"]["kwargs"]["journey_id"])
        except Refused as refused:
            await self.refuse(refused)
            return
        # Joining before the first read leaves no gap in which a change could be missed.
        self.groups = [group_of(self.journey_id), RELEASES, WEEKS]
        for group in self.groups:
            await self.channel_layer.group_add(group, self.channel_name)
        await self.refresh()

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if not self.groups:
            return
        if text_data is None:
            await self.refuse(Refused(RefusalCode.MALFORMED, refusals.NOT_TEXT))
            return
        text = text_data.encode()
        try:
            with timed_command("journey"), answering(self.channel_name):
                request = wire.read(text, CommandRequest)
                self.revision, answer = await self.perform(request)
        except Exception as error:
            await self.refuse(error, wire.id_in(text))
        else:
            await self.send(answer)

    @database_sync_to_async
    def perform(self, request: CommandRequest) -> tuple[int, str]:
        """The answer is written at once, while the view is still in the processor's cache."""
        played = actions.perform(self.player, self.journey_id, request)
        return played.state.revision, wire.write(played)

    async def journey_changed(self, event: JourneyChanged) -> None:
        if event["revision"] is None or event["revision"] > self.revision:
            await self.refresh()

    async def journey_due(self, event: dict[str, object]) -> None:
        await self.refresh()

    async def boss_week_turned(self, event: dict[str, object]) -> None:
        await self.refresh()

    async def pack_released(self, event: dict[str, object]) -> None:
        if event["channel"] == ChannelName.LIVE or self.is_test:
            await self.refresh()

    async def refresh(self) -> None:
        """Send the state, unless the client has it."""
        try:
            state = await database_sync_to_async(actions.resume)(self.player, self.journey_id)
            message = wire.write(state)
        except Exception as error:
            await self.refuse(error)
        else:
            self.is_test = state.view.is_test
            if state.revision != self.revision:
                self.revision = state.revision
                await self.send(message)

    async def refuse(self, error: Exception, request_id: UUID | None = None) -> None:
        """Anything but a refusal is our fault: it is logged, and the client is told so."""
        if noted_as_outage(error):
            await self.close(CLOSED_TRY_AGAIN)
            return
        if not isinstance(error, Refused):
            logger.error("The socket of journey %s failed", self.journey_id, exc_info=error)
            error = Refused(RefusalCode.SERVER_ERROR, refusals.SERVER_ERROR)
        if error.state:
            self.revision = error.state.revision
        await self.send(wire.write(error.answer(request_id)))
        if error.code is RefusalCode.NOT_FOUND:
            await self.stop_following()
            await self.close(CLOSED_NOT_FOUND)

    async def stop_following(self) -> None:
        groups, self.groups = self.groups, []
        for group in groups:
            await self.channel_layer.group_discard(group, self.channel_name)
