"""Carrying the guest's cookie out on responses, and the player into sockets."""

from collections.abc import Awaitable, Callable

from channels.db import database_sync_to_async
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin

from accounts.players import GUEST_COOKIE, find_player, token_to_send

Scope = dict[str, object]
Application = Callable[[Scope, object, object], Awaitable[None]]


class GuestCookieMiddleware(MiddlewareMixin):
    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if token := token_to_send(request):
            response.set_cookie(
                GUEST_COOKIE,
                token,
                max_age=settings.GUEST_LIFETIME,
                secure=settings.SESSION_COOKIE_SECURE or request.is_secure(),
                httponly=True,
                samesite="Lax",
            )
        return response


class SocketPlayerMiddleware:
    """Sets `scope["player"]` to a Player or None. Goes inside Channels' AuthMiddlewareStack."""

    def __init__(self, inner: Application) -> None:
        self.inner = inner

    async def __call__(self, scope: Scope, receive: object, send: object) -> None:
        cookies = scope["cookies"]
        assert isinstance(cookies, dict)
        player = await database_sync_to_async(find_player)(scope["user"], cookies.get(GUEST_COOKIE))
        await self.inner({**scope, "player": player}, receive, send)
