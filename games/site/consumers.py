"""What every socket of the site has in common."""

from collections.abc import Mapping

from channels.consumer import get_handler_name
from channels.generic.websocket import AsyncWebsocketConsumer

from games.site.watching.metrics import SOCKETS


class Consumer(AsyncWebsocketConsumer):
    async def __call__(self, scope: object, receive: object, send: object) -> None:
        kind = type(self).__name__.removesuffix("Consumer").lower()
        with SOCKETS.labels(kind).track_inprogress():
            await super().__call__(scope, receive, send)

    async def dispatch(self, message: Mapping[str, object]) -> None:
        """Channels would first tidy the database connections, on the thread that all sockets share.

        Every message would wait there behind other players' turns. `database_sync_to_async`
        tidies them anyway, whenever there is something to ask.
        """
        await getattr(self, get_handler_name(message))(message)
