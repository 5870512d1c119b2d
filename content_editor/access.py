"""Who may call the editors' API."""

from http import HTTPStatus

from django.http import HttpRequest

from games.site.csrf import CsrfOnWrites
from games.site.problems import standard_error


class StaffOnly(CsrfOnWrites):
    """Lets staff through the door. Each action still asks for its own permission."""

    def __call__(self, request: HttpRequest) -> bool:
        super().__call__(request)
        if not request.user.is_authenticated:
            raise standard_error(HTTPStatus.UNAUTHORIZED)
        if not request.user.is_staff:
            raise standard_error(HTTPStatus.FORBIDDEN)
        return True
