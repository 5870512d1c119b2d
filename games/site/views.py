"""The home page, the site's own pages of text, and what machines ask for."""

import re
from datetime import timedelta

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_safe

from accounts.reminders.actions import REMEMBERED_FOR
from games.site.pages import Page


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
