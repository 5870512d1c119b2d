"""Every WebSocket address of the site."""

from django.urls import path

from games.pokerpg.journeys.consumers import JourneyConsumer
from games.pokerpg.rooms.consumers import RoomConsumer
from games.pokerpg.rooms.invites.consumers import InvitationsConsumer
from games.site.watching.traffic import counted

urlpatterns = [
    path("ws/pokerpg/journeys/<str:journey_id>/", counted("journey", JourneyConsumer.as_asgi())),
    path("ws/pokerpg/rooms/<str:code>/", counted("room", RoomConsumer.as_asgi())),
    path("ws/pokerpg/invitations/", counted("invitations", InvitationsConsumer.as_asgi())),
]
