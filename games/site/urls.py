"""The addresses that belong to no one game."""

from django.urls import path

from games.site import views

urlpatterns = [
    path("", views.home, name="home"),
    path("healthz", views.healthz, name="healthz"),
]
