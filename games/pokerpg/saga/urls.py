from django.urls import path

from games.pokerpg.saga import views

urlpatterns = [path("tilesets/<slug:key>.png", views.tileset, name="saga-tileset")]
