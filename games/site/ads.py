"""Advertising, which is off unless the operator names an AdSense account."""

from dataclasses import dataclass
from enum import StrEnum

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

#: Google's id as a certification authority, the same in every publisher's ads.txt.
GOOGLE_SELLER_ID = "f08c47fec0942fa0"
_GOOGLE = [
    "https://*.googlesyndication.com",
    "https://*.doubleclick.net",
    "https://*.adtrafficquality.google",
    "https://*.googleadservices.com",
    "https://*.gstatic.com",
    "https://www.google.com",
    "https://fundingchoicesmessages.google.com",
]
#: What a page with ads needs beyond the site's content security policy.
AD_SOURCES: dict[str, list[str]] = {
    "script-src": _GOOGLE,
    "connect-src": _GOOGLE,
    "frame-src": _GOOGLE,
    "img-src": _GOOGLE,
    "style-src": ["'unsafe-inline'"],
}
_SHOWS_ADS = "FLIPERAMA_SHOWS_ADS"


class Place(StrEnum):
    GUIDE = "guide"
    START = "start"


@dataclass(frozen=True, slots=True)
class Unit:
    """With no `slot`, Google's script loads and shows nothing, as its review of a site asks."""

    client: str
    slot: str


def place_ad(request: HttpRequest, place: Place) -> Unit | None:
    """The unit that this response carries at `place`, if any."""
    slot = settings.ADSENSE_SLOTS[place]
    if not settings.ADSENSE_CLIENT or (place is Place.START and not slot):
        return None
    # Another company's script would run with their session, and their clicks count as fraud.
    if request.user.is_staff:
        return None
    request.META[_SHOWS_ADS] = True
    return Unit(settings.ADSENSE_CLIENT, slot)


def shows_ads(request: HttpRequest) -> bool:
    """Whether the page that was rendered for this request may load Google's script."""
    return _SHOWS_ADS in request.META


@require_safe
def ads_txt(request: HttpRequest) -> HttpResponse:
    if not settings.ADSENSE_CLIENT:
        raise Http404
    publisher = settings.ADSENSE_CLIENT.removeprefix("ca-")
    line = f"google.com, {publisher}, DIRECT, {GOOGLE_SELLER_ID}\n"
    return HttpResponse(line, content_type="text/plain; charset=utf-8")
