"""The guide's addresses. They are not under /pokerpg/, where every address opens the game."""

from django.urls import URLPattern, path

from games.pokerpg.guide import facts, texts, views
from games.site.pages import Page


def _page(route: str, page: Page, template: str, gather: views.Gather) -> URLPattern:
    details = {"page": page, "template": f"guide/{template}.html", "gather": gather}
    return path(route, views.guide_page, details, name=page.url_name)


urlpatterns = [
    _page("conheca-o-pokerpg/", texts.PRESENTATION, "presentation", facts.presentation),
    _page("guia/", texts.INDEX, "index", facts.presentation),
    _page("guia/comecar/", texts.STARTING, "chapters/starting", facts.starting),
    _page("guia/batalha/", texts.BATTLE, "chapters/battle", facts.battle),
    _page("guia/mundo/", texts.WORLD, "chapters/world", facts.world),
    _page(
        "guia/transformacoes/",
        texts.TRANSFORMATIONS,
        "chapters/transformations",
        facts.transformations,
    ),
    _page("guia/progresso/", texts.PROGRESS, "chapters/progress", facts.progress),
    _page("guia/multiplayer/", texts.TOGETHER, "chapters/together", facts.together),
]
