"""CSRF protection for the API, which django-ninja gives only to routes that need a sign-in."""

from http import HTTPStatus

from django.http import HttpRequest
from ninja.utils import check_csrf

from games.site import texts
from games.site.problems import ApiError


class CsrfOnWrites:
    """An `auth` that admits anybody, but no write without the CSRF token."""

    # Makes the page at /api/docs send the token.
    csrf = True

    def __call__(self, request: HttpRequest) -> bool:
        if check_csrf(request) is not None:
            raise ApiError(HTTPStatus.FORBIDDEN, "csrf", texts.CSRF_FAILED)
        return True
