"""Keeps a session out of the staff's pages until it has given its code.

It goes by the session and not by the way in, so that a password, an e-mailed link and Google all
meet it. Playing needs no code.
"""

from http import HTTPStatus

from django.conf import settings
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.deprecation import MiddlewareMixin

from accounts import texts
from accounts.models import User
from accounts.second_factor.actions import has_second_factor

_PASSED = "second_factor_passed"
_WAYS_IN_AND_OUT = {"second-factor", "admin-link", "admin:logout"}


def let_through(request: HttpRequest) -> None:
    request.session.cycle_key()
    request.session[_PASSED] = True


def hold(request: HttpRequest) -> None:
    request.session.pop(_PASSED, None)


def is_held(request: HttpRequest) -> bool:
    user = request.user
    if not isinstance(user, User) or not user.is_staff or request.session.get(_PASSED):
        return False
    return settings.STAFF_NEED_SECOND_FACTOR or has_second_factor(user)


class SecondFactorMiddleware(MiddlewareMixin):
    def process_view(self, request: HttpRequest, *view: object) -> HttpResponse | None:
        if not request.path_info.startswith(settings.STAFF_PATHS):
            return None
        assert request.resolver_match
        if request.resolver_match.view_name in _WAYS_IN_AND_OUT or not is_held(request):
            return None
        if request.path_info.startswith("/api/"):
            problem = {"code": "second_factor", "message": texts.CODE_NEEDED}
            return JsonResponse(problem, status=HTTPStatus.FORBIDDEN)
        return redirect_to_login(request.get_full_path(), "second-factor")
