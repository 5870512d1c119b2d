"""Who may open a socket, and how broadcasts reach one."""

import asyncio
from threading import Thread

import pytest
from channels.generic.websocket import AsyncWebsocketConsumer
from channels.layers import get_channel_layer
from channels.testing import WebsocketCommunicator
from django.urls import re_path

from config import asgi, sockets
from games.site import broadcast


@pytest.fixture
def application(monkeypatch, transactional_db):
    lobby = re_path("^ws/lobby/$", AsyncWebsocketConsumer.as_asgi())
    monkeypatch.setattr(sockets, "urlpatterns", [lobby])
    return asgi.build()


@pytest.mark.parametrize(
    ("path", "origin", "accepted"),
    [
        ("/ws/lobby/", "http://127.0.0.1:8000", True),
        ("/ws/lobby/", "https://elsewhere.example", False),
        ("/ws/lobby/", "null", False),
        ("/ws/nowhere/", "http://127.0.0.1:8000", False),
    ],
    ids=["ours", "another site", "no site", "unknown address"],
)
async def test_only_our_pages_open_sockets(application, path, origin, accepted):
    socket = WebsocketCommunicator(application, path, [(b"origin", origin.encode())])
    connected, _ = await socket.connect(timeout=20)
    await socket.disconnect(timeout=20)
    assert connected is accepted


async def test_a_broadcast_from_a_task_thread_wakes_the_servers_loop(monkeypatch):
    loop = asyncio.get_running_loop()
    # In debug mode, asyncio raises if another thread touches the loop unsafely.
    loop.set_debug(True)
    monkeypatch.setattr(broadcast, "_server_loop", None)
    broadcast.send_through(loop)
    layer = get_channel_layer()
    channel = await layer.new_channel()
    await layer.group_add("lobby", channel)
    waiting = asyncio.create_task(layer.receive(channel))
    await asyncio.sleep(0)

    Thread(target=broadcast.broadcast, args=("lobby", {"type": "hello"})).start()
    assert await asyncio.wait_for(waiting, 20) == {"type": "hello"}


async def test_only_a_socket_that_is_alone_is_spared_the_news_of_its_own_request(monkeypatch):
    monkeypatch.setattr(broadcast, "_server_loop", asyncio.get_running_loop())
    layer = get_channel_layer()
    asker, other = await layer.new_channel(), await layer.new_channel()
    await layer.group_add("tabs", asker)
    with broadcast.answering(asker):
        broadcast.broadcast("tabs", {"type": "alone"})
        await layer.group_add("tabs", other)
        broadcast.broadcast("tabs", {"type": "together"})
    for channel in (asker, other):
        assert await asyncio.wait_for(layer.receive(channel), 20) == {"type": "together"}
