"""The pages that are read rather than played, and how search engines learn of them."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.contrib.sitemaps import Sitemap
from django.urls import reverse


@dataclass(frozen=True, slots=True)
class Page:
    """What `site/reading.html` needs to head a page, and to describe it to other sites."""

    url_name: str
    title: str
    summary: str
    #: The pages where a reader decides about ads, or asks for help, carry none.
    may_carry_ad: bool = True


class PageSitemap(Sitemap[str]):
    def __init__(self, url_names: Sequence[str]) -> None:
        self.url_names = url_names

    def items(self) -> Sequence[str]:
        return self.url_names

    def location(self, item: str) -> str:
        return reverse(item)
