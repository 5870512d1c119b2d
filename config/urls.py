"""Every HTTP address of the site."""

from django.contrib import admin
from django.contrib.sitemaps.views import sitemap
from django.urls import include, path

from config.api import api
from config.sitemap import SITEMAPS

urlpatterns = [
    path("", include("games.site.urls")),
    path("", include("games.pokerpg.guide.urls")),
    path("novidades/", include("games.packs.urls")),
    path("sitemap.xml", sitemap, {"sitemaps": SITEMAPS}, name="sitemap"),
    path("pokerpg/saga/", include("games.pokerpg.saga.urls")),
    path("pokerpg/sprites/", include("games.pokerpg.sprites.urls")),
    path("pokerpg/engine/", include("games.pokerpg.offline.urls")),
    path("", include("accounts.urls")),
    path("admin/planilhas/", include("content_editor.spreadsheets.urls")),
    path("admin/", admin.site.urls),
    path("editor/", include("content_editor.urls")),
    path("api/", api.urls),
    path("pulo-da-conta/", include("games.pulo_da_conta.urls")),
    path("pokerpg/", include("games.pokerpg.journeys.urls")),
    path("relatos/", include("games.reports.urls")),
    path("space-hauler/", include("games.space_hauler.urls")),
]
