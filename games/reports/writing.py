"""Makes what somebody typed safe to store and to print."""

import re

from games.reports import texts
from games.reports.refusals import ReportError

# PostgreSQL refuses NUL and lone surrogates, a terminal obeys ESC, and overrides reorder a line.
UNPRINTABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]")


def printable(text: str) -> str:
    return UNPRINTABLE.sub("", text).strip()


def within(limit: int, text: str) -> str:
    text = printable(text)
    if len(text) > limit:
        raise ReportError("too_long", texts.TOO_LONG.format(limit=limit))
    return text
