"""Who may open a socket: our own pages, and not too often."""

from collections.abc import Awaitable, Callable

from asgiref.sync import sync_to_async
from django.conf import settings
from django.http import parse_cookie
from django.http.request import split_domain_port, validate_host

from accounts.rates import allows, client_address
from games.site.guards.values import is_storable

Message = dict[str, object]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
Application = Callable[[Message, Receive, Send], Awaitable[None]]


class SocketGuard:
    """Goes outside everything that asks the database, so that a refusal costs no query."""

    def __init__(self, inner: Application) -> None:
        self.inner = inner

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        if await _may_open(scope):
            await self.inner(scope, receive, send)
        else:
            await receive()
            await send({"type": "websocket.close"})


async def _may_open(scope: Message) -> bool:
    if not _is_ours(_header(scope, b"origin"), _header(scope, b"host")):
        return False
    cookies = _header(scope, b"cookie")
    if not all(map(is_storable, [str(scope["path"]), *parse_cookie(cookies).values()])):
        return False
    client = scope.get("client")
    peer = client[0] if isinstance(client, list | tuple) else ""
    address = client_address(peer, _header(scope, b"x-forwarded-for"))
    return await sync_to_async(allows)("socket", address=address)


def _is_ours(origin: str, host: str) -> bool:
    """Channels' own check would admit a page on any port of our host, and over plain HTTP."""
    if settings.PRODUCTION:
        return origin in settings.CSRF_TRUSTED_ORIGINS
    is_allowed = validate_host(split_domain_port(host)[0], settings.ALLOWED_HOSTS)
    return is_allowed and origin in (f"http://{host}", f"https://{host}")


def _header(scope: Message, name: bytes) -> str:
    headers = scope["headers"]
    assert isinstance(headers, list)
    return ",".join(value.decode("latin-1") for key, value in headers if key == name)
