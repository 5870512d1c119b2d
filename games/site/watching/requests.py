"""Counting requests as they pass."""

import logging
import time
from http import HTTPMethod

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase

from games.site.middleware import InlineMiddleware
from games.site.watching.metrics import REQUEST_SECONDS, REQUESTS

logger = logging.getLogger("fliperama.requests")

_STARTED = "fliperama.started"


class CountRequestsMiddleware(InlineMiddleware):
    """Also the access log, which names the route and never the path."""

    def process_request(self, request: HttpRequest) -> None:
        request.META[_STARTED] = time.perf_counter()

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        seconds = time.perf_counter() - request.META[_STARTED]
        route, status = _route_of(request), response.status_code
        method = request.method if request.method in list(HTTPMethod) else "other"
        # The admin's hundreds of routes would be most of all series.
        group = "/admin/" if route.startswith("/admin/") else route
        REQUESTS.labels(group, method, status).inc()
        REQUEST_SECONDS.labels(group).observe(seconds)
        fields = {"method": method, "route": route, "status": status, "seconds": round(seconds, 4)}
        logger.info("%s %s %s", method, route, status, extra={"fields": fields})
        return response


def _route_of(request: HttpRequest) -> str:
    if request.resolver_match:
        return f"/{request.resolver_match.route}"
    return "static" if request.path_info.startswith(settings.STATIC_URL) else "other"
