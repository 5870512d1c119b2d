"""Fits django-allauth to a site with guests, and with no usernames or passwords."""

from allauth.account.adapter import DefaultAccountAdapter
from allauth.account.signals import user_logged_in
from allauth.core.exceptions import ImmediateHttpResponse
from allauth.socialaccount.adapter import DefaultSocialAccountAdapter
from allauth.socialaccount.models import SocialLogin
from django.conf import settings
from django.dispatch import receiver
from django.http import HttpRequest
from django.shortcuts import redirect

from accounts.models import User
from accounts.players import GUEST_COOKIE
from accounts.sign_in import actions


@receiver(user_logged_in)
def welcome(request: HttpRequest, user: User, **details: object) -> None:
    """allauth's signal, not Django's: entering the admin leaves the browser's guest alone."""
    actions.adopt_guest(user, request.COOKIES.get(GUEST_COOKIE))
    request.session.set_expiry(settings.SIGNED_IN_LIFETIME)


class AccountAdapter(DefaultAccountAdapter):
    def get_login_redirect_url(self, request: HttpRequest) -> str:
        return settings.AFTER_SIGN_IN_URL

    get_signup_redirect_url = get_login_redirect_url

    def populate_username(self, request: HttpRequest, user: object) -> None:
        assert isinstance(user, User)
        user.username = actions.new_username()

    def add_message(self, *args: object, **kwargs: object) -> None:
        """The games show no Django message, so it would turn up later, in the admin."""


class GoogleAdapter(DefaultSocialAccountAdapter):
    def pre_social_login(self, request: HttpRequest, sociallogin: SocialLogin) -> None:
        if not any(address.verified for address in sociallogin.email_addresses):
            raise _failure()

    def on_authentication_error(self, *args: object, **kwargs: object) -> None:
        raise _failure()


def _failure() -> ImmediateHttpResponse:
    return ImmediateHttpResponse(redirect("socialaccount_login_cancelled"))
