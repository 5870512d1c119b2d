"""Lets a template ask whether the site has ads, and carry one."""

from django import template
from django.conf import settings
from django.http import HttpRequest

from games.site.ads import Place, Unit, place_ad

register = template.Library()


@register.simple_tag
def ad_account() -> str:
    return settings.ADSENSE_CLIENT


@register.simple_tag
def ad_unit(request: HttpRequest, place: str) -> Unit | None:
    return place_ad(request, Place(place))
