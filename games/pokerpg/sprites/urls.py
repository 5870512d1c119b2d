from django.urls import path, re_path

from games.pokerpg.sprites import views

app_name = "sprites"
urlpatterns = [
    re_path(r"^pokemon/(?P<species_id>\w+)/(?P<view>front|back|icon)$", views.pokemon),
    re_path(r"^items/(?P<item_id>[\w-]{1,100})$", views.item),
    path("cries/<slug:species_id>", views.cry),
]
