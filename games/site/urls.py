"""The addresses that belong to no one game."""

from django.templatetags.static import static
from django.urls import path
from django.views.generic import RedirectView

from games.site import ads, texts, views
from games.site.installing.views import manifest, service_worker
from games.site.watching import probes

urlpatterns = [
    path("", views.home, name="home"),
    path("sobre/", views.text_page, {"page": texts.ABOUT}, name="about"),
    path("privacidade/", views.text_page, {"page": texts.PRIVACY}, name="privacy"),
    path("termos/", views.text_page, {"page": texts.TERMS}, name="terms"),
    path("contato/", views.text_page, {"page": texts.CONTACT}, name="contact"),
    path("robots.txt", views.robots),
    path("ads.txt", ads.ads_txt),
    path("favicon.ico", RedirectView.as_view(url=static("site/icon.svg"))),
    path("manifest.webmanifest", manifest, name="manifest"),
    path("sw.js", service_worker),
    path("healthz", probes.healthz, name="healthz"),
    path("metrics", probes.metrics, name="metrics"),
]
