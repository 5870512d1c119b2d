"""The two forms of a log line. Neither lets a secret or a person's e-mail address out."""

import json
import logging
import re
from datetime import UTC, datetime

HIDDEN = "[hidden]"

_SECRETS = re.compile(
    "|".join(
        (
            # Links that sign in, or that show a private battle.
            r"(?P<link>/(?:entrar|shared-battles|batalha)/)[^/\s'\"]{16,}",
            # Google's answer, among others.
            r"(?P<query>[?&](?:code|state|\w*(?:token|secret|password))=)[^&\s'\"]+",
            r"(?P<url>://[^/\s:@]{0,200}:)[^\s@]{1,200}(?=@)",
            r"(?P<header>Bearer |(?:sessionid|csrftoken|fliperama_guest)=)[^;\s'\"]+",
            r"(?<![\w.+-])[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63})+",
        )
    )
)


class PlainFormatter(logging.Formatter):
    """`secrets` are the settings' own, hidden wherever they turn up."""

    def __init__(self, secrets: list[str]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self.secrets = secrets

    def format(self, record: logging.LogRecord) -> str:
        return self.hide(super().format(record))

    def hide(self, text: str) -> str:
        for secret in filter(None, self.secrets):
            text = text.replace(secret, HIDDEN)
        return _SECRETS.sub(lambda found: "".join(found.groups("")) + HIDDEN, text)


class JsonFormatter(PlainFormatter):
    """One object a line. `extra={"fields": {...}}` adds to it."""

    def format(self, record: logging.LogRecord) -> str:
        entry: dict[str, object] = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname,
            "logger": record.name,
            "process": record.process,
            "message": record.getMessage(),
            **getattr(record, "fields", {}),
        }
        if record.exc_info:
            entry["exception"] = self.formatException(record.exc_info)
        hidden = {
            name: self.hide(value) if isinstance(value, str) else value
            for name, value in entry.items()
        }
        return json.dumps(hidden, default=lambda value: self.hide(str(value)))
