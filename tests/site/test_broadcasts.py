"""How broadcasts reach a socket."""

import asyncio
from threading import Thread

from channels.layers import get_channel_layer

from games.site import broadcast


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
