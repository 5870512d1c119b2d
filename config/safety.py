"""Refusing to start with settings that would put a public site at risk."""

import os
from collections.abc import Iterator, Mapping
from email.utils import parseaddr
from typing import NoReturn
from urllib.parse import urlsplit

from django.core.exceptions import ValidationError
from django.core.validators import URLValidator

from config import texts

# What `check --deploy` asks of a key.
SHORTEST_KEY = 50
FEWEST_KEY_CHARACTERS = 5
SHORTEST_TOKEN = 32
HTTPS_PORT = 443


def refuse(*problems: str) -> NoReturn:
    """Not ImproperlyConfigured, which Django, daphne and Celery each bury in a traceback."""
    raise SystemExit("\n".join([texts.REFUSED, *(f"- {problem}" for problem in problems)]))


def public_origin(url: str) -> str:
    """The address as a browser writes it in `Origin`."""
    if not url:
        return ""
    try:
        URLValidator(schemes=["https"])(url)
        parts = urlsplit(url)
        host = parts.netloc.removesuffix(f":{HTTPS_PORT}").encode("idna").decode().lower()
        is_bare = parts.port != 0 and parts.path in ("", "/") and not set(url) & set("@?#")
    except (ValidationError, ValueError):
        is_bare = False
    return f"https://{host}" if is_bare else refuse(texts.BAD_URL)


def whole_number(variable: str, default: int, *, least: int = 0) -> int:
    text = os.environ.get(variable, "").strip() or str(default)
    if not text.isdecimal() or int(text) < least:
        refuse(texts.BAD_NUMBER.format(variable=variable, least=least))
    return int(text)


def one_of(variable: str, default: str, choices: tuple[str, ...]) -> str:
    text = os.environ.get(variable, "").strip().lower() or default
    if text not in choices:
        refuse(texts.BAD_CHOICE.format(variable=variable, choices=", ".join(choices)))
    return text


def refuse_unsafe(settings: Mapping[str, object]) -> None:
    if settings["PRODUCTION"] and (problems := list(_problems(settings))):
        refuse(*problems)


def _problems(settings: Mapping[str, object]) -> Iterator[str]:
    if settings["DEBUG"]:
        yield texts.DEBUG_ON
    if _is_weak(str(settings["SECRET_KEY"]), SHORTEST_KEY):
        yield texts.WEAK_SECRET.format(variable="SECRET_KEY", length=SHORTEST_KEY)
    former = settings.get("SECRET_KEY_FALLBACKS")
    if isinstance(former, list) and any(_is_weak(key, SHORTEST_KEY) for key in former):
        yield texts.WEAK_SECRET.format(variable="SECRET_KEY_FALLBACKS", length=SHORTEST_KEY)
    if (token := settings.get("METRICS_TOKEN")) and _is_weak(str(token), SHORTEST_TOKEN):
        yield texts.WEAK_SECRET.format(variable="FLIPERAMA_METRICS_TOKEN", length=SHORTEST_TOKEN)
    hosts = settings["ALLOWED_HOSTS"]
    if isinstance(hosts, list) and any("*" in host or host.startswith(".") for host in hosts):
        yield texts.WILDCARD_HOST
    if settings["EMAIL_BACKEND"] != "django.core.mail.backends.smtp.EmailBackend":
        yield texts.NO_MAIL_SERVER
    _, at, domain = parseaddr(str(settings["DEFAULT_FROM_EMAIL"]))[1].rpartition("@")
    if not at or domain == "localhost":
        yield texts.NO_SENDER


def _is_weak(secret: str, shortest: int) -> bool:
    return (
        len(secret) < shortest
        or len(set(secret)) < FEWEST_KEY_CHARACTERS
        or secret.startswith("django-insecure-")
    )
