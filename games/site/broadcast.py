"""Sending a message to a channel-layer group from synchronous code, on any thread."""

import asyncio
from collections.abc import Mapping
from concurrent.futures import CancelledError
from contextlib import suppress

from asgiref.sync import async_to_sync
from channels.layers import InMemoryChannelLayer, get_channel_layer

SEND_TIMEOUT_SECONDS = 10

_server_loop: asyncio.AbstractEventLoop | None = None


def send_through(loop: asyncio.AbstractEventLoop) -> None:
    """Name the loop that the sockets live on: the in-memory layer is not thread-safe."""
    global _server_loop
    _server_loop = loop


def broadcast(group: str, message: Mapping[str, object]) -> None:
    """Deliver `message` to the consumers in `group`. Async code awaits `group_send` itself."""
    layer = get_channel_layer()
    if _server_loop is None:
        async_to_sync(layer.group_send)(group, dict(message))
    # A server that is stopping drops the message: a task may outlive its sockets.
    elif _server_loop.is_running():
        sending = asyncio.run_coroutine_threadsafe(
            layer.group_send(group, dict(message)), _server_loop
        )
        # In memory it keeps its order and cannot fail, and waiting would stall the caller's thread.
        if isinstance(layer, InMemoryChannelLayer):
            return
        with suppress(CancelledError):
            sending.result(SEND_TIMEOUT_SECONDS)
