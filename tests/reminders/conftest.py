from datetime import timedelta

import pytest
from django.core.cache import cache
from django.utils import timezone

from accounts.tasks import send_reminders
from tests.support.members import Member
from tests.support.push import PushService


class Clock:
    """Django's time, which stands still until a test moves it."""

    def __init__(self):
        self.now = timezone.now()

    def move(self, **span):
        self.now += timedelta(**span)

    def sweep_after(self, **span):
        self.move(**span)
        send_reminders()


@pytest.fixture
def clock(monkeypatch):
    clock = Clock()
    monkeypatch.setattr(timezone, "now", lambda: clock.now)
    return clock


@pytest.fixture
def service(settings, monkeypatch, tmp_path):
    """The only push service that the site knows."""
    service = PushService(tmp_path)
    settings.PUSH_SERVICES = [service.host]
    monkeypatch.setenv("SSL_CERT_FILE", str(service.certificate))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    yield service
    service.stop()


@pytest.fixture
def gamer(db):
    cache.clear()
    return Member()


@pytest.fixture
def phone(gamer, service, clock):
    """The gamer's browser, subscribed just now."""
    phone = service.new_browser()
    assert gamer.post("/api/reminders/subscribe", phone.subscription).status_code == 200
    return phone
