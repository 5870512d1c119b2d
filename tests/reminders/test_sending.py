"""What goes to a push service, and what is made of its answers."""

from datetime import timedelta

import pytest
from django.utils.http import http_date

from accounts.models import Recipient, Subscription
from accounts.reminders import actions
from accounts.reminders.transport import open_client
from tests.support.push import HANG_UP


@pytest.fixture(autouse=True)
def _with_a_reminder_due(gamer, phone, clock):
    gamer.start(nickname="Faísca")
    clock.move(hours=11)


def test_it_is_encrypted_signed_and_given_a_lifetime(gamer, phone, service, clock):
    clock.sweep_after(seconds=0)
    [(headers, body)] = phone.requests
    key, claims = service.signer_of(headers)
    assert key == gamer.get("/api/reminders").json()["public_key"]
    assert claims["sub"] == "mailto:fliperama@localhost"
    assert (headers["Content-Encoding"], headers["TTL"]) == ("aes128gcm", "43200")
    assert b"pokerpg" not in body
    assert phone.titles == ["🎒 Faísca quer seguir viagem"]


@pytest.mark.parametrize("status", [404, 410])
def test_a_subscription_that_is_gone_is_dropped(phone, clock, status):
    phone.answers = [(status, {})]
    clock.sweep_after(seconds=0)
    assert not Subscription.objects.exists()


def test_a_busy_service_is_tried_ever_later_and_other_devices_get_it_once(
    gamer, phone, service, clock
):
    tablet = service.new_browser()
    gamer.post("/api/reminders/subscribe", tablet.subscription)
    phone.answers = [(503, {}), (500, {"Retry-After": "logo"}), (429, {"Retry-After": "600"})]
    clock.sweep_after(hours=10)
    for tries, wait in enumerate((60, 120, 600), start=1):
        clock.sweep_after(seconds=wait - 1)
        assert len(phone.requests) == tries
        clock.sweep_after(seconds=1)
    clock.sweep_after(hours=1)
    assert (len(phone.requests), len(phone.shown), len(tablet.requests)) == (4, 1, 1)


def test_retry_after_may_be_a_date(phone, clock):
    later = clock.now - timedelta(hours=10)
    phone.answers = [(429, {"Retry-After": http_date(later.timestamp())})]
    clock.sweep_after(seconds=0)
    assert (
        timedelta(minutes=50) < Subscription.objects.get().due_at - clock.now <= timedelta(hours=1)
    )


def test_a_service_that_is_down_is_tried_again(phone, service, clock):
    service.stop()
    clock.sweep_after(seconds=0)
    assert Subscription.objects.get().due_at == clock.now + timedelta(minutes=1)


@pytest.mark.parametrize("has_returned", [True, False])
def test_a_retry_is_given_up_when_the_player_is_back_or_it_is_stale(
    gamer, phone, clock, has_returned
):
    phone.answers = [(503, {})]
    clock.sweep_after(seconds=0)
    clock.move(seconds=10)
    if has_returned:
        gamer.call("POST", "/api/account/presence")
    clock.sweep_after(hours=1 if has_returned else 12)
    assert (len(phone.requests), Subscription.objects.get().due_at) == (1, None)


@pytest.mark.parametrize("status", [HANG_UP, 307, 400, 403, 413])
def test_no_other_outcome_is_repeated_and_no_redirect_followed(phone, service, clock, status):
    elsewhere = service.new_browser()
    phone.answers = [(status, {"Location": elsewhere.endpoint})]
    clock.sweep_after(seconds=0)
    clock.sweep_after(hours=1)
    assert (len(phone.requests), elsewhere.requests) == (1, [])
    assert Subscription.objects.exists()


def test_two_workers_that_read_the_same_rows_send_it_once(gamer, phone):
    for recipient in [Recipient.objects.get(), Recipient.objects.get()]:
        actions.review(recipient)
    with open_client() as client:
        for subscription in [Subscription.objects.get(), Subscription.objects.get()]:
            actions.deliver(subscription, client)
    assert len(phone.requests) == 1


def test_a_player_who_returns_during_their_review_gets_nothing(gamer, phone, clock):
    read_by_the_worker = Recipient.objects.get()
    gamer.call("POST", "/api/account/presence")
    actions.review(read_by_the_worker)
    clock.sweep_after(seconds=0)
    assert phone.requests == []


def test_a_service_taken_off_the_list_is_sent_nothing(phone, clock, settings):
    settings.PUSH_SERVICES = []
    clock.sweep_after(seconds=0)
    assert (phone.requests, Subscription.objects.count()) == ([], 0)


def test_switching_off_cancels_even_a_retry(gamer, phone, clock):
    phone.answers = [(503, {})]
    clock.sweep_after(seconds=0)
    answer = gamer.send("POST", "/api/reminders/unsubscribe", endpoint=phone.endpoint)
    clock.sweep_after(minutes=5)
    assert (answer.json()["endpoints"], len(phone.requests)) == ([], 1)
