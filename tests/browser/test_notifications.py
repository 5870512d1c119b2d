"""From the switch to the notification, by the real server and service worker and a mock service.

A test's Chromium has no push service and no desktop to notify, so those two edges are stood in for.
"""

import json

import pytest
from playwright.sync_api import expect

from tests.support.machine import wait_until
from tests.support.pokerpg_screen import Game, flaws
from tests.support.push import PushService
from tests.support.server import LuckyServer

NOTE_WHAT_IS_SHOWN = """() => {
  self.shown = [];
  ServiceWorkerRegistration.prototype.showNotification = async (title, options) =>
    void shown.push({ title, ...options });
}"""
#: Metered, so that Pyodide is not fetched.
EDGES = """(subscription) => {
  const kept = localStorage;
  Object.defineProperty(navigator, "connection", { value: { saveData: true } });
  Object.defineProperty(Notification, "permission", { get: () => kept.permission ?? "default" });
  Notification.requestPermission = async () =>
    (kept.permission = navigator.userActivation.isActive ? (kept.answer ?? "granted") : "denied");
  const live = {
    endpoint: subscription.endpoint,
    toJSON: () => subscription,
    unsubscribe: async () => delete kept.serverKey,
  };
  PushManager.prototype.getSubscription = async () => (kept.serverKey ? live : null);
  PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    kept.serverKey = applicationServerKey;
    return live;
  };
}"""
CLICK = """(data) => {
  WindowClient.prototype.focus = async () => {};
  const notification = { data, close() {} };
  dispatchEvent(Object.assign(new Event("notificationclick"), { notification, waitUntil() {} }));
}"""
LEAVE_FOR_ELEVEN_HOURS = """
from datetime import timedelta
from django.utils import timezone
from accounts.tasks import send_reminders
then = timezone.now() - timedelta(hours=11)
Journey.objects.update(played_at=then)
Recipient.objects.update(active_at=then, review_at=then)
send_reminders()
"""


@pytest.fixture(scope="module")
def service(tmp_path_factory):
    service = PushService(tmp_path_factory.mktemp("push"))
    yield service
    service.stop()


@pytest.fixture(scope="module")
def server(copy_data, service):
    trust = {"SSL_CERT_FILE": str(service.certificate), "no_proxy": "127.0.0.1"}
    server = LuckyServer(copy_data(), FLIPERAMA_PUSH_SERVICES=service.host, **trust).start()
    yield server
    server.finish()


@pytest.fixture
def device(service):
    return service.new_browser()


@pytest.fixture
def page(open_page, device):
    page = open_page(reduced_motion="reduce", service_workers="allow")
    page.add_init_script(f"({EDGES})({json.dumps(device.subscription)}); ({NOTE_WHAT_IS_SHOWN})()")
    return page


def switch(page, name):
    return page.get_by_role("switch", name=name)


def test_a_reminder_goes_from_the_switch_to_its_screen(page, server, service, device):
    Game(page).start(nickname="Brasa")
    journey = page.url
    page.goto("/pokerpg/ajustes")
    assert page.evaluate("Notification.permission") == "default"
    for name in ("Lembretes", "Horário de silêncio"):
        switch(page, name).click()
        expect(switch(page, name)).to_be_checked(timeout=60_000)
    with page.expect_response(lambda answer: '"start":23' in (answer.request.post_data or "")):
        page.get_by_label("Das").select_option("23h")
    page.reload()
    expect(page.get_by_label("Das")).to_have_value("23")
    assert flaws(page) == []
    switch(page, "Horário de silêncio").click()
    expect(page.get_by_label("Das")).to_be_hidden()

    server.python(LEAVE_FOR_ELEVEN_HOURS)
    wait_until(lambda: device.shown, "the push")
    [(headers, _)] = device.requests
    assert service.signer_of(headers)[0] == page.evaluate("localStorage.serverKey")

    [worker] = page.context.service_workers
    worker.evaluate(NOTE_WHAT_IS_SHOWN)
    tools = page.context.new_cdp_session(page)
    tools.send("ServiceWorker.enable")
    message = {"origin": server.url, "registrationId": "0", "data": json.dumps(device.shown[0])}
    tools.send("ServiceWorker.deliverPushMessage", message)
    wait_until(lambda: worker.evaluate("shown"), "the notification")
    [note] = worker.evaluate("shown")
    assert note["title"] == "🎒 Brasa quer seguir viagem"
    worker.evaluate(CLICK, note["data"])
    expect(page).to_have_url(journey)

    page.goto("/pokerpg/ajustes")
    expect(switch(page, "Lembretes")).to_be_checked()
    switch(page, "Lembretes").click()
    expect(switch(page, "Lembretes")).not_to_be_checked()
    assert page.evaluate("localStorage.serverKey") is None
    assert server.python("print(Subscription.objects.count())") == "0"


def test_a_hidden_tab_calls_when_an_egg_hatches_and_a_refusal_is_respected(page, server):
    page.goto("/pokerpg/ajustes")
    page.evaluate("localStorage.answer = 'denied'")
    switch(page, "Avisos").click()
    expect(page.get_by_text("estão bloqueadas")).to_be_visible()
    expect(switch(page, "Lembretes")).to_be_disabled()

    page.evaluate("localStorage.clear()")
    page.reload()
    switch(page, "Avisos").click()
    expect(switch(page, "Avisos")).to_be_checked()
    Game(page).start()
    page.evaluate("Object.defineProperty(document, 'hidden', { value: true })")
    journey = page.url.rsplit("/", 1)[-1]
    server.python(f"from tests.support.eggs import plant_egg; plant_egg('{journey}', 'riolu', 1)")
    wait_until(lambda: page.evaluate("shown"), "the alert")
    [note] = page.evaluate("shown")
    assert (note["title"], note["data"]["url"]) == (
        "🐣 Um ovo chocou!",
        f"/pokerpg/jornada/{journey}",
    )


def test_an_iphone_is_told_to_install_the_game(open_page):
    page = open_page()
    page.add_init_script(
        "delete window.Notification; delete window.PushManager; navigator.standalone = false"
    )
    page.goto("/pokerpg/ajustes")
    expect(page.get_by_role("region", name="Notificações")).to_contain_text("Compartilhar")
