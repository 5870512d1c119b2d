"""The sign-in pages."""

import logging
from collections.abc import Callable
from http import HTTPStatus

from allauth.account.utils import perform_login
from django import forms
from django.conf import settings
from django.core.mail import send_mail
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts import texts
from accounts.rates import address_of, allows
from accounts.sign_in import actions

logger = logging.getLogger(__name__)

View = Callable[[HttpRequest], HttpResponse]
LONGEST_NEXT_URL = 200


class EmailForm(forms.Form):
    email = forms.EmailField(max_length=254)


@never_cache
@require_http_methods(["GET", "POST"])
def ask_for_link(request: HttpRequest) -> HttpResponse:
    """Answers alike whether or not the address has an account."""
    if request.method == "GET":
        return _sign_in_page(request)
    form = EmailForm(request.POST)
    if not form.is_valid():
        return _sign_in_page(request, str(form.errors["email"][0]), HTTPStatus.BAD_REQUEST)
    email = form.cleaned_data["email"].lower()
    if not allows("sign_in_link", email, address=address_of(request)):
        return _sign_in_page(request, texts.TOO_MANY_LINKS, HTTPStatus.TOO_MANY_REQUESTS)
    token = actions.issue_link(email, _next_url(request))
    context = {
        "email": email,
        "minutes": int(settings.SIGN_IN_LINK_LIFETIME.total_seconds() // 60),
        "is_printed": settings.EMAIL_BACKEND.endswith("console.EmailBackend"),
    }
    link = request.build_absolute_uri(settings.PUBLIC_URL + reverse("sign-in-link", args=[token]))
    body = render_to_string("accounts/link_email.txt", context | {"link": link})
    try:
        send_mail(texts.LINK_SUBJECT, body, None, [email])
    except OSError as error:
        logger.error("A sign-in link could not be sent: %s", type(error).__name__)
        return _sign_in_page(request, texts.MAIL_FAILED, HTTPStatus.SERVICE_UNAVAILABLE)
    return render(request, "accounts/link_sent.html", context)


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def follow_link(request: HttpRequest, token: str) -> HttpResponse:
    """Opening the link spends nothing, because mail scanners open links too."""
    link = actions.usable_link(token)
    if link and request.method != "POST":
        return render(request, "accounts/confirm_link.html", {"email": link.email})
    if link and (user := actions.redeem(link)):
        response: HttpResponse = perform_login(request, user, redirect_url=link.next_url)
        return response
    return _sign_in_page(request, texts.SIGN_IN_LINK_SPENT, HTTPStatus.GONE)


def if_google(view: View) -> View:
    def guarded(request: HttpRequest) -> HttpResponse:
        if not _has_google():
            raise Http404
        if request.method == "GET" and request.path == reverse("google_login"):
            return redirect("account_login")
        return view(request)

    return guarded


def google_failed(request: HttpRequest) -> HttpResponse:
    return _sign_in_page(request, texts.GOOGLE_FAILED)


def account_inactive(request: HttpRequest) -> HttpResponse:
    return _sign_in_page(request, texts.ACCOUNT_INACTIVE, HTTPStatus.FORBIDDEN)


def _has_google() -> bool:
    return "google" in settings.SOCIALACCOUNT_PROVIDERS


def _next_url(request: HttpRequest) -> str:
    wanted = request.POST.get("next") or request.GET.get("next", "")
    is_ours = wanted.isprintable() and url_has_allowed_host_and_scheme(wanted, allowed_hosts=None)
    return wanted if is_ours and len(wanted) <= LONGEST_NEXT_URL else settings.AFTER_SIGN_IN_URL


def _sign_in_page(
    request: HttpRequest, problem: str = "", status: int = HTTPStatus.OK
) -> HttpResponse:
    context = {
        "problem": problem,
        "email": request.POST.get("email", ""),
        "next": _next_url(request),
        "has_google": _has_google(),
    }
    return render(request, "accounts/sign_in.html", context, status=status)
