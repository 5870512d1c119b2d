"""The addresses that belong to no one game."""

from django.templatetags.static import static
from django.urls import path
from django.views.generic import RedirectView

from games.site import views
from games.site.installing.views import manifest, service_worker

urlpatterns = [
    path("", views.home, name="home"),
    path("favicon.ico", RedirectView.as_view(url=static("site/icon.svg"))),
    path("manifest.webmanifest", manifest, name="manifest"),
    path("sw.js", service_worker),
    path("healthz", views.healthz, name="healthz"),
]
