"""The yardstick of `load_flat_out.py`: a consumer that only loads a journey's row and saves it."""

import os

import django
from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncWebsocketConsumer

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
django.setup()


def load_and_save(journey_id: str) -> None:
    from games.pokerpg.journeys.models import Journey

    row = Journey.objects.get(id=journey_id)
    row.revision += 1
    # SQLite writes no page that is unchanged, so the snapshot must differ as a real one does.
    row.snapshot = row.snapshot[1:] + row.snapshot[0]
    row.save()


class BareConsumer(AsyncWebsocketConsumer):
    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        await database_sync_to_async(load_and_save)(text_data)
        await self.send("saved")


application = BareConsumer.as_asgi()
