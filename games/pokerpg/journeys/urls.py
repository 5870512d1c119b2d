"""The game's page, at /pokerpg/ and at every address below it that is not a picture's."""

from django.urls import path, re_path

from games.pokerpg.journeys import views

urlpatterns = [
    path("", views.game, name="pokerpg"),
    re_path(r"^(?!sprites/).+$", views.game),
]
