from django.urls import path

from games.pokerpg.offline import views

urlpatterns = [path("<slug:rules>.zip", views.engine, name="pokerpg_engine")]
