"""What a socket does when the database fails under it.

A command may have been committed just as the connection broke, so refusing it could be a lie. The
socket closes instead, and the client sends the same command again, which is never played twice.
"""

from collections.abc import Awaitable, Callable

from django.db import DatabaseError

from games.site.outages.noticing import noted_as_outage

CLOSED_TRY_AGAIN = 4503

Message = dict[str, object]
Send = Callable[[Message], Awaitable[None]]


class CloseOnOutage:
    """For what no consumer catches, such as finding who the player is."""

    def __init__(self, inner: Callable[[Message, object, Send], Awaitable[None]]) -> None:
        self.inner = inner

    async def __call__(self, scope: Message, receive: object, send: Send) -> None:
        try:
            await self.inner(scope, receive, send)
        except DatabaseError as error:
            if not noted_as_outage(error):
                raise
            await send({"type": "websocket.close", "code": CLOSED_TRY_AGAIN})
