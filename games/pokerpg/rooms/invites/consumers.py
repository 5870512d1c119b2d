"""The socket by which an invitation reaches a signed-in player, on whatever screen they are."""

from channels.db import database_sync_to_async

from games.pokerpg.journeys import wire
from games.pokerpg.journeys.consumers import CLOSED_NOT_FOUND
from games.pokerpg.rooms.invites.actions import group_of
from games.pokerpg.rooms.invites.queries import invitations_for
from games.site.consumers import Consumer


class InvitationsConsumer(Consumer):
    async def connect(self) -> None:
        await self.accept()
        player = self.scope["player"]
        if player is None or player.is_guest:
            await self.close(CLOSED_NOT_FOUND)
            return
        self.groups = [group_of(player.pk)]
        await self.channel_layer.group_add(self.groups[0], self.channel_name)
        await self.invitations_changed({})

    async def invitations_changed(self, event: dict[str, object]) -> None:
        invitations = await database_sync_to_async(invitations_for)(self.scope["player"])
        await self.send(wire.write(invitations))
