"""Heads a long text with links to its sections."""

import re
from html import unescape

from django import template
from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe
from django.utils.text import slugify

register = template.Library()

_HEADING = re.compile(r'<h2(?: id="(?P<id>[\w-]+)")?>(?P<title>[^<]+)</h2>')


@register.simple_block_tag
def outlined(content: SafeString) -> str:
    """A heading keeps its own id, or gets one from its words."""
    sections: dict[str, str] = {}

    def anchor(heading: re.Match[str]) -> str:
        title = unescape(heading["title"])
        name = heading["id"] or slugify(title)
        sections[name] = title
        return f'<h2 id="{name}">{heading["title"]}</h2>'

    text = mark_safe(_HEADING.sub(anchor, content))
    return render_to_string("site/outline.html", {"sections": sections, "text": text})
