"""Sending a message to a channel-layer group from synchronous code, on any thread."""

import asyncio
from collections.abc import Iterator, Mapping
from concurrent.futures import CancelledError
from contextlib import contextmanager, suppress
from contextvars import ContextVar

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer

from games.site.serving.layer import LocalChannelLayer

SEND_TIMEOUT_SECONDS = 10

_server_loop: asyncio.AbstractEventLoop | None = None
_asker = ContextVar("asker", default="")


def send_through(loop: asyncio.AbstractEventLoop) -> None:
    """Name the loop that the sockets live on: the in-memory layer is not thread-safe."""
    global _server_loop
    _server_loop = loop


@contextmanager
def answering(channel: str) -> Iterator[None]:
    """Within it, what would reach this socket alone may be dropped: its answer is on the way."""
    token = _asker.set(channel)
    try:
        yield
    finally:
        _asker.reset(token)


def broadcast(group: str, message: Mapping[str, object]) -> None:
    """Deliver `message` to the consumers in `group`. Async code awaits `group_send` itself."""
    layer = get_channel_layer()
    is_local = isinstance(layer, LocalChannelLayer)
    if is_local and layer.has_only(group, _asker.get()):
        return
    if _server_loop is None:
        async_to_sync(layer.group_send)(group, dict(message))
    # A server that is stopping drops the message: a task may outlive its sockets.
    elif _server_loop.is_running():
        sending = asyncio.run_coroutine_threadsafe(
            layer.group_send(group, dict(message)), _server_loop
        )
        # In memory it keeps its order and cannot fail, and waiting would stall the caller's thread.
        if is_local:
            return
        with suppress(CancelledError):
            sending.result(SEND_TIMEOUT_SECONDS)
