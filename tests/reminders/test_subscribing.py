"""Which subscriptions are taken, and whose they are. Nothing here is ever sent."""

import pytest

from accounts.models import Player, PushKey, Subscription
from accounts.reminders.actions import MOST_DEVICES
from accounts.reminders.endpoints import service_of
from tests.support.members import Member, member
from tests.support.push import encoded

SUBSCRIBE = "/api/reminders/subscribe"


@pytest.mark.parametrize(
    "endpoint",
    [
        "https://fcm.googleapis.com/fcm/send/c1K:APA91b-_x",
        "https://updates.push.services.mozilla.com/wpush/v2/gAAAAA-_=",
        "https://web.push.apple.com/QGuQ",
        "https://wns2-bl2p.notify.windows.com/w/?token=BQYAAA%2bx%3d",
    ],
)
def test_the_browsers_own_services_are_known(endpoint):
    assert service_of(endpoint) == "/".join(endpoint.split("/")[:3])


@pytest.mark.parametrize(
    "endpoint",
    [
        "http://fcm.googleapis.com/x",
        "https://fcm.googleapis.com:8443/x",
        "https://fcm.googleapis.com.example.invalid/x",
        "https://fcm.googleapis.com@example.invalid/x",
        "https://example.invalid\\@fcm.googleapis.com/x",
        "https://example.invalid#.push.apple.com/x",
        "https://example.invalid/.push.apple.com/x",
        "https://notpush.apple.com/x",
        "https://other.fcm.googleapis.com/x",
        "https://fcm.googleapis.com/x\n",
        "https://fcm。googleapis.com/x",
        "https://127.0.0.1/x",
        "https://[::1]/x",
        "",
    ],
)
def test_no_other_address_is_a_push_service(endpoint):
    assert service_of(endpoint) is None


def test_the_first_start_makes_the_key_and_a_visitor_may_read_it(gamer):
    assert PushKey.objects.count() == 1
    first, second = (Member().get("/api/reminders").json() for _ in range(2))
    assert first == second
    assert (first["is_recipient"], Player.objects.count()) == (False, 0)


def test_a_bad_subscription_is_refused_with_its_reason(gamer, service):
    sound = service.new_browser().subscription
    plain = sound | {"endpoint": sound["endpoint"].replace("https", "http")}
    assert gamer.post(SUBSCRIBE, plain).json()["code"] == "unknown_push_service"
    for flaw in ({"auth": "curto"}, {"auth": "é" * 22}, {"p256dh": encoded(b"\4" + b"\1" * 64)}):
        answer = gamer.post(SUBSCRIBE, sound | {"keys": sound["keys"] | flaw})
        assert (answer.status_code, answer.json()["code"]) == (422, "bad_push_keys")
    assert not Subscription.objects.exists()


def test_quiet_hours_need_two_different_hours(gamer):
    for start, end in ((8, 8), (24, 8)):
        hours = {"start": start, "end": end, "utc_offset": 0}
        assert gamer.send("PUT", "/api/reminders/quiet-hours", **hours).status_code == 422


def test_a_browser_passes_to_the_next_player_who_subscribes_in_it(gamer, phone):
    assert Member().post(SUBSCRIBE, phone.subscription).json()["endpoints"] == [phone.endpoint]
    assert gamer.get("/api/reminders").json()["endpoints"] == []


def test_the_oldest_device_gives_way(gamer, phone, service):
    for _ in range(MOST_DEVICES):
        kept = gamer.post(SUBSCRIBE, service.new_browser().subscription).json()["endpoints"]
    assert (len(kept), phone.endpoint in kept) == (MOST_DEVICES, False)


def test_a_guests_reminders_go_to_their_account_its_export_and_its_end(gamer, phone):
    member("Ana")
    hours = {"start": 22, "end": 8, "utc_offset": -180}
    gamer.send("PUT", "/api/reminders/quiet-hours", **hours)
    settings = gamer.sign_in("ana@example.com").get("/api/reminders").json()
    assert (settings["endpoints"], settings["quiet_hours"]) == ([phone.endpoint], hours)
    [device] = gamer.call("POST", "/api/account/export").json()["reminders"]["devices"]
    assert device["endpoint"] == phone.endpoint
    gamer.send("POST", "/api/account/erase", confirmation="EXCLUIR")
    assert not Subscription.objects.exists()
