"""Every write to a user's second factor."""

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django_otp.plugins.otp_totp.models import TOTPDevice

from accounts.models import User


def has_second_factor(user: User) -> bool:
    return bool(TOTPDevice.objects.filter(user=user, confirmed=True).exists())


@transaction.atomic
def accepts(user: User, code: str) -> bool:
    """A code works once, even for two requests at the same time."""
    device = TOTPDevice.objects.select_for_update().filter(user=user, confirmed=True).first()
    return device is not None and bool(device.verify_token(code))


@transaction.atomic
def turn_on(user: User, key: str, code: str) -> bool:
    """False if `code` does not prove that the user's app holds `key`."""
    User.objects.select_for_update(no_key=True).get(pk=user.pk)
    if has_second_factor(user):
        return False
    is_proved = bool(TOTPDevice(user=user, key=key, name="app").verify_token(code))
    # django-otp saves a device after a wrong code too.
    transaction.set_rollback(not is_proved)
    return is_proved


def turn_off(user: User, *, by: User) -> None:
    if by != user and not (by.is_active and by.is_superuser):
        raise PermissionDenied
    TOTPDevice.objects.filter(user=user).delete()
