"""What no message may hold, because a database, a column or a browser could not keep it."""

import json
import math
import re

from django.http import HttpRequest
from ninja.parser import Parser

from games.site import texts

#: The deepest in real use is a conversation in the world editor.
DEEPEST_JSON = 64

#: PostgreSQL has no NUL in text, and UTF-8 no half of a surrogate pair.
_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")


def is_storable(text: str) -> bool:
    return _UNSTORABLE.search(text) is None


def read_json(text: str | bytes) -> object:
    """Raises ValueError for what is not JSON, and for JSON that could not be kept."""
    try:
        value = json.loads(text)
    except RecursionError:
        raise ValueError(texts.CANNOT_BE_KEPT) from None
    if not can_be_kept(value):
        raise ValueError(texts.CANNOT_BE_KEPT)
    return value


def can_be_kept(value: object, depth: int = DEEPEST_JSON) -> bool:
    match value:
        case str():
            return is_storable(value)
        case float():
            return math.isfinite(value)
        case dict():
            return can_be_kept([*value.keys(), *value.values()], depth)
        case list():
            return depth > 0 and all(can_be_kept(each, depth - 1) for each in value)
    return True


class CarefulParser(Parser):
    """Ninja answers 400 to whatever this raises."""

    def parse_body(self, request: HttpRequest) -> dict[str, object]:
        body = read_json(request.body)
        if not isinstance(body, dict):
            raise ValueError("not an object")
        return body
