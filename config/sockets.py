"""Every WebSocket address of the site."""

from django.urls import path

from games.pokerpg.journeys.consumers import JourneyConsumer
from games.pokerpg.rooms.consumers import RoomConsumer
from games.pokerpg.rooms.invites.consumers import InvitationsConsumer

urlpatterns = [
    path("ws/pokerpg/journeys/<str:journey_id>/", JourneyConsumer.as_asgi()),
    path("ws/pokerpg/rooms/<str:code>/", RoomConsumer.as_asgi()),
    path("ws/pokerpg/invitations/", InvitationsConsumer.as_asgi()),
]
