"""Every WebSocket address of the site."""

from django.urls import path

from games.pokerpg.journeys.consumers import JourneyConsumer

urlpatterns = [
    path("ws/pokerpg/journeys/<str:journey_id>/", JourneyConsumer.as_asgi()),
]
