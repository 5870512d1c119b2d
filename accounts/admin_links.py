"""Single-use links into the admin, for whoever can run commands on the server.

A link is signed and names the user's last sign-in, so signing in spends it.
"""

from django.conf import settings
from django.core import signing
from django.urls import reverse

from accounts import actions, texts
from accounts.models import User, owners

_SALT = "accounts.admin_link"


def owner_link() -> str | None:
    """The path that signs the first superuser in; None if all have been switched off."""
    owner = actions.ensure_owner()
    if owner is None:
        return None
    token = signing.dumps([owner.pk, _last_sign_in(owner)], salt=_SALT)
    return reverse("admin-link", args=[token])


def describe_link(site: str, path: str | None) -> str:
    if path is None:
        return texts.NO_OWNER
    minutes = int(settings.ADMIN_LINK_LIFETIME.total_seconds() // 60)
    return texts.ADMIN_LINK.format(link=site + path, minutes=minutes)


def user_for(token: str) -> User | None:
    """The user whom a token admits, unless it is forged, expired or spent."""
    try:
        pk, last_sign_in = signing.loads(token, salt=_SALT, max_age=settings.ADMIN_LINK_LIFETIME)
    except signing.BadSignature:
        return None
    user = owners().select_for_update().filter(pk=pk).first()
    return user if user and _last_sign_in(user) == last_sign_in else None


def _last_sign_in(user: User) -> float:
    return user.last_login.timestamp() if user.last_login else 0
