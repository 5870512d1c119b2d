from django.urls import path

from games.pulo_da_conta import views

urlpatterns = [path("", views.game, name="pulo_da_conta")]
