"""Commands that are refused before the engine sees them: the text, its code, part of the reason."""

import json

from tests.journeys.gamers import BUY_POTION, EXPLORE, command_request


def _with(**fields):
    return json.dumps(command_request(EXPLORE, 0) | fields)


BAD_REQUESTS = {
    "empty": ("", "malformed", "JSON válido"),
    "cut short": (_with()[:-5], "malformed", "JSON válido"),
    "not an object": ("[1]", "malformed", "objeto"),
    "null": ("null", "malformed", "objeto"),
    "deeply nested": ("[" * 2000 + "]" * 2000, "malformed", "JSON válido"),
    "a NUL": (_with(command={"kind": "travel", "route": "a\\\0"}), "malformed", "JSON"),
    "half a character": (_with(command={"kind": "travel", "route": "\ud83d"}), "malformed", "JSON"),
    "oversized": (_with(command={"kind": "travel", "route": "x" * 90_000}), "too_large", "4096"),
    "oversized in bytes only": (f'"{"é" * 3000}"', "too_large", "4096"),
    "no id": ("{}", "malformed", "Falta o campo “id”"),
    "id that is no UUID": (_with(id="1"), "malformed", "“id”"),
    "unknown type": (_with(type="chat"), "malformed", "“type”"),
    "unknown field": (_with(entropy=1), "malformed", "desconhecido: “entropy”"),
    "hour 24": (_with(hour=24), "malformed", "“hour”"),
    "negative revision": (_with(revision=-1), "malformed", "“revision”"),
    "revision as text": (_with(revision="0"), "malformed", "“revision”"),
    "unknown command": (_with(command={"kind": "win"}), "malformed", "não existe"),
    "command of no kind": (_with(command={}), "malformed", "não existe"),
    "the server's own": (_with(command={"kind": "adopt_pack", "pack": 1}), "malformed", "existe"),
    "unknown argument": (_with(command=BUY_POTION | {"price": 0}), "malformed", "“price”"),
    "missing argument": (_with(command={"kind": "buy"}), "malformed", "Falta o campo “item”"),
    "true for a number": (_with(command=BUY_POTION | {"quantity": True}), "malformed", "quantity"),
    "half a potion": (_with(command=BUY_POTION | {"quantity": 0.5}), "malformed", "quantity"),
}
