"""A tester's choice of channel."""

from django.contrib.auth.models import AnonymousUser

from accounts.models import User
from accounts.permissions import require
from games.packs.models import ChannelName, Tryout
from games.packs.permissions import PLAY_TEST


def choose_channel(channel: ChannelName, *, by: User | AnonymousUser) -> None:
    """For every game, and every device on which the tester is signed in."""
    require(by, PLAY_TEST)
    if channel == ChannelName.TEST:
        Tryout.objects.get_or_create(user_id=by.pk)
    else:
        Tryout.objects.filter(user=by.pk).delete()
