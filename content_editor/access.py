"""Who may call the editors' API."""

from http import HTTPStatus

from django.http import HttpRequest

from accounts.models import User
from games.site.csrf import CsrfOnWrites
from games.site.problems import standard_error


def staff_of(request: HttpRequest) -> User:
    user = request.user
    if not isinstance(user, User):
        raise standard_error(HTTPStatus.UNAUTHORIZED)
    if not user.is_staff:
        raise standard_error(HTTPStatus.FORBIDDEN)
    return user


class StaffOnly(CsrfOnWrites):
    """Lets staff through the door. Each action still asks for its own permission."""

    def __call__(self, request: HttpRequest) -> bool:
        staff_of(request)
        return super().__call__(request)
