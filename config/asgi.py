"""The ASGI application: Django for HTTP, Channels for sockets."""

import os

from channels.routing import ProtocolTypeRouter, URLRouter
from django.core.asgi import get_asgi_application
from django.urls import re_path

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")


def build() -> ProtocolTypeRouter:
    http = get_asgi_application()

    # These import models, which exist only once the line above has set Django up.
    from channels.auth import AuthMiddlewareStack
    from channels.security.websocket import WebsocketDenier

    from accounts.middleware import SocketPlayerMiddleware
    from config.sockets import urlpatterns
    from games.site.guards.sockets import SocketGuard
    from games.site.outages.sockets import CloseOnOutage
    from games.site.watching.sharing import keep_sharing

    keep_sharing()
    router = URLRouter([*urlpatterns, re_path("", WebsocketDenier.as_asgi())])
    sockets = CloseOnOutage(AuthMiddlewareStack(SocketPlayerMiddleware(router)))
    return ProtocolTypeRouter({"http": http, "websocket": SocketGuard(sockets)})


application = build()
