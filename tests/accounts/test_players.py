"""How a guest is recognised, kept and forgotten."""

from datetime import timedelta

import pytest
from asgiref.sync import sync_to_async
from channels.auth import AuthMiddlewareStack
from django.contrib.auth.models import AnonymousUser, Permission
from django.core.exceptions import PermissionDenied
from django.http import JsonResponse
from django.test import Client
from django.urls import include, path
from django.utils import timezone

from accounts import actions
from accounts.admin_links import owner_link
from accounts.middleware import SocketPlayerMiddleware
from accounts.models import Player, User
from accounts.permissions import require
from accounts.players import GUEST_COOKIE, ensure_player, player_of
from accounts.tasks import forget_expired


def look(request):
    player = player_of(request)
    return JsonResponse({"player": player and player.pk})


def play(request):
    ensure_player(request)
    return JsonResponse({"player": ensure_player(request).pk})


urlpatterns = [path("look", look), path("play", play), path("", include("config.urls"))]


@pytest.fixture(autouse=True)
def these_views(settings, db):
    settings.ROOT_URLCONF = type("Urls", (), {"urlpatterns": urlpatterns})


def who(client, address="/look"):
    return client.get(address).json()["player"]


def days_ago(days):
    return timezone.now() - timedelta(days=days)


def test_looking_around_creates_nobody(client):
    assert who(client) is None
    assert not Player.objects.exists()


def test_each_browser_becomes_one_guest_kept_for_a_year(client):
    guest = who(client, "/play")
    assert who(client) == who(client, "/play") == guest != who(Client(), "/play")
    assert Player.objects.count() == 2

    cookie = client.cookies[GUEST_COOKIE]
    assert (cookie["max-age"], cookie["httponly"]) == (365 * 24 * 3600, True)
    assert cookie.value not in str(list(Player.objects.values()))


@pytest.mark.parametrize("token", ["", "made-up", "é" * 3000])
def test_an_unknown_cookie_is_nobody(client, token):
    actions.create_guest()
    client.cookies[GUEST_COOKIE] = token
    assert who(client) is None


def test_a_guest_survives_staff_signing_in_and_out(client):
    guest = who(client, "/play")
    client.get(owner_link())
    assert client.get("/admin/").status_code == 200
    assert who(client) == guest
    client.post("/admin/logout/")
    assert who(client) == guest


def test_a_player_with_an_account_needs_the_account_not_the_cookie(client):
    player = who(client, "/play")
    user = User.objects.create_user("ana")
    Player.objects.update(user=user)
    assert who(client) is None
    client.force_login(user)
    assert who(client) == player


def test_a_visit_renews_the_year_at_most_once_a_day(client):
    who(client, "/play")
    Player.objects.update(last_seen_at=days_ago(300))
    assert GUEST_COOKIE in client.get("/look").cookies
    assert Player.objects.get().last_seen_at > days_ago(1)
    assert GUEST_COOKIE not in client.get("/look").cookies


def test_only_guests_absent_for_a_year_are_forgotten():
    Player.objects.create(last_seen_at=days_ago(366))
    recent = Player.objects.create(last_seen_at=days_ago(364))
    member = Player.objects.create(last_seen_at=days_ago(999), user=User.objects.create_user("ana"))
    forget_expired()
    assert set(Player.objects.all()) == {recent, member}


async def test_a_socket_knows_its_player(transactional_db):
    seen = []

    async def consumer(scope, receive, send):
        seen.append(scope["player"])

    guest, token = await sync_to_async(actions.create_guest)()
    application = AuthMiddlewareStack(SocketPlayerMiddleware(consumer))
    for headers in ([(b"cookie", f"{GUEST_COOKIE}={token}".encode())], []):
        await application({"type": "websocket", "headers": headers}, None, None)
    assert seen == [guest, None]


def test_an_action_is_refused_without_its_permission():
    user = User.objects.create_user("ana", is_staff=True)
    user.user_permissions.add(Permission.objects.get(codename="view_player"))
    require(user, "accounts.view_player")
    for somebody in (user, AnonymousUser()):
        with pytest.raises(PermissionDenied):
            require(somebody, "accounts.delete_player")
