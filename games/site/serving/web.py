"""Daphne, on the main thread. Importing this module installs Twisted's reactor."""

import asyncio
import gc
import logging
import sys
from collections.abc import Callable
from contextvars import Context

from channels.routing import get_default_application
from daphne.endpoints import build_endpoint_description_strings
from daphne.server import Server, twisted_loop
from django.conf import settings
from django.core.exceptions import RequestAborted

from games.site.broadcast import send_through
from games.site.serving.bodies import bound_bodies
from games.site.serving.warming import warm_up

CLOSE_SECONDS = 3
#: The loop gives up the interpreter at every read and write, and by default waits 5 ms to get it
#: back from a thread that is playing a turn.
SWITCH_SECONDS = 0.001
#: Every player waits for a collection. Under load the young ones then take a few milliseconds, and
#: a full one, which takes tenths of a second, comes every few minutes.
COLLECTOR_THRESHOLDS = (2000, 2, 100)


def serve_web(host: str, port: int, on_ready: Callable[[int], None]) -> bool:
    """Serve until SIGINT or SIGTERM; False if the port could not be opened.

    `on_ready` is given the port once requests and signals are being handled.
    """
    bound_bodies()
    server = Server(
        get_default_application(),
        endpoints=build_endpoint_description_strings(host=host, port=port),
        websocket_max_message_size=settings.MOST_SOCKET_BYTES,
    )
    twisted_loop.call_soon(lambda: on_ready(server.listening_addresses[0][1]))
    send_through(twisted_loop)
    sys.setswitchinterval(SWITCH_SECONDS)
    warm_up()
    # What has been loaded so far lasts as long as the process: no collection need walk it.
    gc.freeze()
    gc.set_threshold(*COLLECTOR_THRESHOLDS)
    logging.getLogger("asyncio").addFilter(_is_a_fault)
    # Each URL resolver has left a variable in this context, and asgiref would copy all of them,
    # twice, at every step into a thread.
    Context().run(server.run)
    if server.abort_start:
        return False
    twisted_loop.run_until_complete(_close_connections())
    return True


async def _close_connections() -> None:
    """Daphne's own clean-up gives up at the first idle keep-alive connection that it meets."""
    tasks = asyncio.all_tasks() - {asyncio.current_task()}
    for task in tasks:
        task.cancel()
    if tasks:
        await asyncio.wait(tasks, timeout=CLOSE_SECONDS)


def _is_a_fault(record: logging.LogRecord) -> bool:
    """Stopping cuts off requests under way, and Django then leaves this exception unread."""
    return not (record.exc_info and isinstance(record.exc_info[1], RequestAborted))
