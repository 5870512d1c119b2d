"""The home page, the site's own pages of text, and what machines ask for."""

import logging
import re
from datetime import timedelta
from http import HTTPStatus

from django.conf import settings
from django.db import Error, connection
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.reminders.actions import REMEMBERED_FOR
from games.site.pages import Page

logger = logging.getLogger(__name__)


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    """`?sala=` is a room's invitation link."""
    if code := re.sub(r"[^A-Za-z]", "", request.GET.get("sala", ""))[:8]:
        return redirect(f"{reverse('pokerpg')}sala/{code.upper()}")
    return render(request, "site/home.html")


@require_safe
def text_page(request: HttpRequest, page: Page) -> HttpResponse:
    context = {
        "page": page,
        "operator": settings.OPERATOR_NAME,
        "contact_email": settings.CONTACT_EMAIL,
        "has_ads": bool(settings.ADSENSE_CLIENT),
        "has_google": "google" in settings.SOCIALACCOUNT_PROVIDERS,
        "guest_days": settings.GUEST_LIFETIME.days,
        "session_days": settings.SIGNED_IN_LIFETIME.days,
        "link_minutes": settings.SIGN_IN_LINK_LIFETIME // timedelta(minutes=1),
        "reminder_days": REMEMBERED_FOR.days,
    }
    return render(request, f"site/pages/{page.url_name}.html", context)


@require_safe
def robots(request: HttpRequest) -> HttpResponse:
    context = {"sitemap": request.build_absolute_uri(reverse("sitemap"))}
    return render(request, "site/robots.txt", context, content_type="text/plain; charset=utf-8")


@require_safe
@never_cache
def healthz(request: HttpRequest) -> HttpResponse:
    """200 while this process can reach its database, else 503."""
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1")
    except Error:
        logger.exception("The database does not answer")
        return JsonResponse({"status": "unavailable"}, status=HTTPStatus.SERVICE_UNAVAILABLE)
    return JsonResponse({"status": "ok"})
