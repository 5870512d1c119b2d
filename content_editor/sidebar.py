"""The admin's sidebar: the editors, then a folding group for each game or job."""

from typing import TypedDict

from django.apps import apps
from django.contrib import admin
from django.http import HttpRequest
from django.urls import reverse

from content_editor import texts
from content_editor.navigation import editors_for

#: The daily work comes before the games, and these after them.
FIRST_APPS = ("packs", "reports")
LAST_APPS = ("accounts", "auth")
#: Apps that are shown under another's name.
JOINS = {"auth": "accounts"}


class Link(TypedDict):
    title: str
    link: str


class Group(TypedDict):
    title: str
    items: list[Link]


def navigation(request: HttpRequest) -> list[Group]:
    """Only what this person may open. An app named "Jogo: parte" goes in the group "Jogo"."""
    studio = [Link(title=texts.DASHBOARD, link=reverse("editor:dashboard"))]
    studio += [
        Link(title=editor.title, link=reverse("editor:editor", args=[editor.slug]))
        for editor in editors_for(request)
    ]
    groups = {texts.STUDIO: studio}
    for app in sorted(admin.site.get_app_list(request), key=lambda app: _place(app["app_label"])):
        label = app["app_label"]
        name = str(apps.get_app_config(JOINS.get(label, label)).verbose_name)
        groups.setdefault(name.partition(":")[0], []).extend(
            Link(title=model["name"], link=model["admin_url"])
            for model in app["models"]
            if model["admin_url"]
        )
    return [Group(title=title, items=links) for title, links in groups.items()]


def _place(label: str) -> int:
    order = (*FIRST_APPS, None, *LAST_APPS)
    return order.index(label if label in order else None)
