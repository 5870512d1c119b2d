from django.urls import path

from games.space_hauler import views

urlpatterns = [
    path("", views.game, name="space_hauler"),
    path("balance.json", views.balance, name="space_hauler_balance"),
]
