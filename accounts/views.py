"""Getting into the admin without a password, and then choosing one."""

from django.contrib import admin, messages
from django.contrib.auth import login
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_GET

from accounts import admin_links, texts


@require_GET
@never_cache
@transaction.atomic
def enter_admin(request: HttpRequest, token: str) -> HttpResponse:
    if user := admin_links.user_for(token):
        login(request, user, backend="django.contrib.auth.backends.ModelBackend")
    elif not request.user.is_staff:
        messages.error(request, texts.LINK_SPENT)
    return redirect("admin:index")


@admin.site.admin_view
def change_own_password(request: HttpRequest) -> HttpResponse:
    """Django's form asks for the old password, which an owner who came by link does not have."""
    user = request.user
    if user.is_authenticated and user.is_superuser and not user.has_usable_password():
        return redirect("admin:auth_user_password_change", user.pk)
    return admin.site.password_change(request)
