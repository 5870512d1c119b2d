"""Saves as they travel to and from a device, and the short print by which two are compared."""

import json
import zlib
from base64 import b64decode, b64encode

from games.pokerpg.engine.journey import saves
from games.pokerpg.engine.journey.state import Journey

#: A long journey's save is some tens of kilobytes.
MOST_UNPACKED_BYTES = 1 << 21


def pack(text: str) -> str:
    return b64encode(zlib.compress(text.encode(), level=1)).decode()


def unpack(packed: str) -> dict[str, object]:
    try:
        data = json.loads(zlib.decompressobj().decompress(b64decode(packed), MOST_UNPACKED_BYTES))
    except (ValueError, RecursionError, zlib.error) as error:
        raise saves.UnreadableSaveError(f"damaged save: {error}") from error
    if not isinstance(data, dict):
        raise saves.UnreadableSaveError("a save is an object")
    return data


def pack_journey(journey: Journey) -> str:
    return pack(json.dumps(saves.dump(journey), separators=(",", ":")))


def unpack_journey(packed: str) -> Journey:
    return saves.load(unpack(packed))


def fingerprint(journey: Journey) -> int:
    """Tells at which step two runs part. It proves nothing: the server keeps only its own run.

    It holds no words, so a release that only rewrites them still replays.
    """
    figures = [
        [dice.state for dice in journey.dice.values()],
        [journey.phase, journey.route, journey.money, journey.bag],
        [len(journey.hideout), len(journey.eggs), len(journey.diary.done)],
        [[each.species_id, each.level, each.xp, each.hp, each.item] for each in journey.party],
    ]
    return zlib.crc32(json.dumps(figures).encode())
