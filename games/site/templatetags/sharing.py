"""Describes a page to search engines, and to the apps that show a card for a link."""

from django import template
from django.http import HttpRequest
from django.templatetags.static import static

register = template.Library()


@register.inclusion_tag("site/sharing.html")
def describe_page(request: HttpRequest, title: str, summary: str, path: str = "") -> dict[str, str]:
    """`path` is the canonical one, for a page that answers at several."""
    return {
        "title": title,
        "summary": summary,
        "address": request.build_absolute_uri(path or request.path),
        "picture": request.build_absolute_uri(static("site/card.jpg")),
    }
