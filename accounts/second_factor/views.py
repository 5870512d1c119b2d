"""The one page on which staff turn the second factor on, give its code, and turn it off."""

import logging
from base64 import b32encode
from enum import StrEnum
from textwrap import wrap

import segno
from django.conf import settings
from django.contrib import admin, messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_http_methods
from django_otp.plugins.otp_totp.models import TOTPDevice, default_key

from accounts import texts
from accounts.models import User
from accounts.permissions import staff_of
from accounts.rates import address_of, forgive, throttle
from accounts.second_factor import actions
from accounts.second_factor.gate import hold, is_held, let_through

logger = logging.getLogger(__name__)

#: In the session, so that no other browser of the same user is shown it.
_OFFERED_KEY = "second_factor_key"


class Step(StrEnum):
    TURN_ON = "turn_on"
    PASS = "pass"
    TURN_OFF = "turn_off"


@admin.site.admin_view
@require_http_methods(["GET", "POST"])
def second_factor(request: HttpRequest) -> HttpResponse:
    user = staff_of(request)
    step = _step(request, user)
    # A form left open in another tab must not turn off what it meant to pass.
    is_answered = request.POST.get("step") == step
    if is_answered:
        throttle(request, "second_factor", user.pk)
        if _take(step, request, user):
            forgive("second_factor", user.pk)
            wanted = request.GET.get("next", "")
            is_ours = wanted.startswith("/") and url_has_allowed_host_and_scheme(wanted, None)
            return redirect(wanted if is_ours else "admin:index")
        logger.warning("Wrong second factor for user %s from %s", user.pk, address_of(request))
    context = {
        **admin.site.each_context(request),
        **(_offer(request, user) if step is Step.TURN_ON else {}),
        "title": texts.SECOND_FACTOR,
        "step": step,
        "problem": texts.WRONG_CODE if is_answered else "",
        "is_required": settings.STAFF_NEED_SECOND_FACTOR,
    }
    return render(request, "accounts/second_factor.html", context)


def _step(request: HttpRequest, user: User) -> Step:
    if not actions.has_second_factor(user):
        return Step.TURN_ON
    return Step.PASS if is_held(request) else Step.TURN_OFF


def _take(step: Step, request: HttpRequest, user: User) -> bool:
    code = "".join(request.POST.get("code", "").split())
    if step is Step.TURN_ON:
        if not actions.turn_on(user, _offered_key(request), code):
            return False
        del request.session[_OFFERED_KEY]
        messages.success(request, texts.SECOND_FACTOR_ON)
    elif not actions.accepts(user, code):
        return False
    if step is Step.TURN_OFF:
        actions.turn_off(user, by=user)
        messages.success(request, texts.SECOND_FACTOR_OFF)
        hold(request)
    else:
        let_through(request)
    return True


def _offered_key(request: HttpRequest) -> str:
    return str(request.session.setdefault(_OFFERED_KEY, default_key()))


def _offer(request: HttpRequest, user: User) -> dict[str, str]:
    # The app lists the account under its username, which for most staff is random.
    device = TOTPDevice(user=User(username=str(user)), key=_offered_key(request))
    picture = segno.make(device.config_url).svg_inline(light="white", omitsize=True)
    return {"picture": picture, "key": " ".join(wrap(b32encode(device.bin_key).decode(), 4))}
