"""Getting into the admin, by link or by password, and choosing a password."""

import logging
from http import HTTPStatus

from django.contrib import admin, messages
from django.contrib.auth import login
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_GET

from accounts import admin_links, texts
from accounts.models import User
from accounts.rates import address_of, forgive, throttle
from accounts.second_factor.gate import let_through

logger = logging.getLogger(__name__)


@require_GET
@never_cache
@transaction.atomic
def enter_admin(request: HttpRequest, token: str) -> HttpResponse:
    if user := admin_links.user_for(token):
        login(request, user, backend="django.contrib.auth.backends.ModelBackend")
        # Whoever runs commands on the server could turn the second factor off anyway.
        let_through(request)
    elif not request.user.is_staff:
        messages.error(request, texts.LINK_SPENT)
    return redirect("admin:index")


def sign_in_by_password(request: HttpRequest) -> HttpResponse:
    """Past the limit a right password is refused too, or guessing would still pay."""
    if request.method in ("GET", "HEAD"):
        return admin.site.login(request)
    # As the form reads it, so that another spelling of a name gets no further tries.
    username = User.normalize_username(request.POST.get("username", "").strip())
    throttle(request, "staff_password", username)
    response = admin.site.login(request)
    if response.status_code == HTTPStatus.FOUND:
        forgive("staff_password", username)
    else:
        logger.warning("Wrong password for the admin from %s", address_of(request))
    return response


@admin.site.admin_view
def change_own_password(request: HttpRequest) -> HttpResponse:
    """Django's form asks for the old password, which an owner who came by link does not have."""
    user = request.user
    if user.is_authenticated and user.is_superuser and not user.has_usable_password():
        return redirect("admin:auth_user_password_change", user.pk)
    return admin.site.password_change(request)


def account_menu(request: HttpRequest) -> list[dict[str, str]]:
    """Staff who sign in by e-mail have no password to change."""
    user, pages = request.user, {"second-factor": texts.SECOND_FACTOR}
    if user.is_authenticated and (user.is_superuser or user.has_usable_password()):
        pages = {"admin:password_change": texts.CHANGE_PASSWORD, **pages}
    return [{"title": title, "link": reverse(name)} for name, title in pages.items()]
