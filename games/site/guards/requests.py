"""Refusing a request that is too large, unreadable or too frequent, before any view works on it."""

import codecs
from collections.abc import Iterator
from http import HTTPStatus
from math import ceil

from django.conf import settings
from django.core.exceptions import RequestDataTooBig, SuspiciousOperation
from django.http import HttpRequest, HttpResponse
from django.http.multipartparser import MultiPartParserError
from django.template.loader import render_to_string
from django.utils.deprecation import MiddlewareMixin

from accounts.rates import TooOftenError, throttle
from games.site.guards.values import is_storable
from games.site.problems import standard_error


class RequestGuardMiddleware(MiddlewareMixin):
    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        try:
            # Pages and pictures are left out: going offline fetches thousands.
            if _is_for_api(request) or request.method not in ("GET", "HEAD"):
                throttle(request, "request")
            if int(request.META.get("CONTENT_LENGTH") or 0) > settings.MOST_REQUEST_BYTES:
                raise RequestDataTooBig
            is_utf8 = codecs.lookup(request.encoding or "utf-8").name == "utf-8"
            is_readable = is_utf8 and all(map(is_storable, _texts_in(request)))
        except TooOftenError as error:
            return self.process_exception(request, error)
        except RequestDataTooBig:
            return _refusal(request, HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
        except (MultiPartParserError, SuspiciousOperation, ValueError):
            is_readable = False
        return None if is_readable else _refusal(request, HTTPStatus.BAD_REQUEST)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, TooOftenError):
            return None
        minutes = ceil(error.seconds / 60)
        response = _refusal(request, HTTPStatus.TOO_MANY_REQUESTS, retry_minutes=minutes)
        response["Retry-After"] = error.seconds
        return response


def _is_for_api(request: HttpRequest) -> bool:
    return request.path_info.startswith("/api/")


def _texts_in(request: HttpRequest) -> Iterator[str]:
    """A JSON body is checked where it is parsed."""
    yield request.path_info
    yield from request.COOKIES.values()
    for fields in (request.GET, request.POST):
        for name, values in fields.lists():
            yield name
            yield from values


def _refusal(request: HttpRequest, status: HTTPStatus, **context: int) -> HttpResponse:
    if _is_for_api(request):
        return standard_error(status).response()
    return HttpResponse(render_to_string(f"{status.value}.html", context), status=status)
