"""Names the release that a page belongs to, for the service worker."""

from django import template

from games.site.installing import release

register = template.Library()


@register.simple_tag
def release_id() -> str:
    return release.current().id
