"""A site that has been lived in, and the check that all of it opens. Both run in `site.python`."""

import json
from datetime import timedelta
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from django.apps import apps
from django.contrib import admin
from django.test import Client, override_settings
from django.test.utils import setup_test_environment
from django.urls import reverse
from django.utils import timezone

from accounts.models import Player, PushKey, User
from content_editor.simulation.actions import start_simulation
from games.packs import actions as packs
from games.packs.models import ChannelName, Pack
from games.pokerpg.bosses.actions import turn_week
from games.pokerpg.bosses.arena.queries import round_of
from games.pokerpg.bosses.models import ArenaFight
from games.pokerpg.careers.trials.actions import set_grants
from games.pokerpg.content.models import Route
from games.pokerpg.engine.bosses import arena
from games.pokerpg.engine.bot.player import Bot
from games.pokerpg.engine.journey.entries import Entry
from games.pokerpg.engine.journey.play import play
from games.pokerpg.journeys.history.queries import film_of
from games.pokerpg.journeys.models import Bout, Journey, LogEntry
from games.pokerpg.journeys.storage import Save, beats_in, entry_in, origin_in, summary_in
from games.pokerpg.offline.models import Delivery
from games.pokerpg.offline.queries import receipt_for
from games.pokerpg.rooms.models import Seat
from games.pokerpg.rooms.queries import listing_in, room_for
from games.pokerpg.saga.actions import WIDTH, upload_tileset
from games.reports.models import SaveCopy
from games.reports.triage import actions as triage
from tests.content_editor.drafting import price_potion
from tests.reports.reporting import picture, sent
from tests.rooms.players import join, open_room, start
from tests.support.eggs import plant_egg
from tests.support.members import Member, member
from tests.support.push import PushService
from tests.support.veterans import live_a_little

DAILY = "/api/pokerpg/daily"


def live():
    setup_test_environment()
    ana, bia, caio = map(member, ("Ana", "Bia", "Caio"))
    _play(ana, bia, caio)
    _run_the_site()
    # A key has no place in a repository, and the next start makes another.
    PushKey.objects.all().delete()
    print(json.dumps(_facts()))


def _play(ana, bia, caio):
    ana.befriend(bia)
    caio.send("POST", "/api/friends", code=ana.code)
    ana.send("PUT", f"/api/friends/{caio.code}/block")
    Member().ask_for_link("dora@example.com")
    _subscribe(ana)
    with patch("games.pokerpg.bosses.queries.week_at", return_value=5):
        turn_week()
        _, seat = live_a_little(ana)
    ana.post(f"{seat.path}/invitations", {"friend_code": bia.code})
    bia.send("POST", DAILY, day=bia.get(DAILY).json()["day"], hour=15)

    fighting = ana.start(level=30)
    for phase in ("battle", "exploring", "battle"):
        fighting.play_until(phase)
    [battle] = ana.get(f"{fighting.path}/battles").json()["battles"]
    ana.call("PUT", f"{fighting.path}/battles/{battle['number']}/link")
    sent(ana, [picture()], save={"id": fighting.id, "revision": None})
    plant_egg(ana.start().id, "eevee", seconds_left=3600)
    ana.start(mode="saga", companions=["eevee"])

    host = open_room(bia, "coop").bring_journey()
    start(host, join(Member(), host.code).bring_journey())


def _subscribe(gamer):
    """To a stand-in that no later start trusts, so nothing is ever posted to it."""
    with TemporaryDirectory() as folder:
        service = PushService(Path(folder))
        with override_settings(PUSH_SERVICES=[service.host]):
            answer = gamer.post("/api/reminders/subscribe", service.new_browser().subscription)
        service.stop()
    assert answer.status_code == 200


def _run_the_site():
    staff = User.objects.create_superuser("equipe")
    price_potion(150)
    packs.publish(by=staff, news=packs.Announcement(title="Poções", body="Mais baratas."))
    price_potion(100)
    tested = packs.publish(by=staff, channel=ChannelName.TEST)
    packs.schedule(tested, timezone.now() + timedelta(days=30), by=staff)
    packs.choose_channel(ChannelName.TEST, by=staff)
    Pack.objects.update(created_at=timezone.now() - timedelta(days=60))
    packs.prune_packs()
    start_simulation(Route.objects.first().pk, [], by=staff, queue=lambda job: None)
    set_grants(["mew"], [], by=staff)
    upload_tileset("Vazio", picture(size=(WIDTH, WIDTH), mode="RGBA"), by=staff)
    triage.send_reply(SaveCopy.objects.get().report_id, "Obrigado!", by=staff)


def _facts():
    """What must be the same in every later release."""
    saves = {str(row.id): Save.of(row).message for row in Journey.objects.filter(copy_of=None)}
    return {
        "players": sorted(Player.objects.values_list("nickname", flat=True)),
        "journeys": {
            key: [each.revision, each.view.phase, each.summary.name, each.summary.level]
            for key, each in saves.items()
        },
        "packs": [pack.edition().digest() for pack in Pack.objects.order_by("number")[:3]],
        "rows": {model.__name__: model.objects.count() for model in (Bout, Seat, ArenaFight)},
    }


def open_everything():
    setup_test_environment()
    print(json.dumps(_facts()))
    for pack in Pack.objects.all():
        assert pack.edition().unreadable_sections() == []
    for row in Journey.objects.all():
        save = Save.of(row)
        assert summary_in(row).level == save.message.summary.level
        if not (save.state.result or save.state.lent_to):
            command = Bot(1).choose(save.state, save.content)
            play(save.state, Entry(command, save.state.moment, entropy=1), save.content)
    for entry in LogEntry.objects.all():
        beats_in(entry)
        (entry_in if entry.revision else origin_in)(entry)
    assert all(film_of(bout).turns for bout in Bout.objects.exclude(last_revision=None))
    assert all(room_for(seat) and listing_in(seat.room.listing) for seat in Seat.objects.all())
    for fight in ArenaFight.objects.all():
        round_of(fight, arena.load(json.loads(fight.bout)), [])
    assert all(receipt_for(delivery, []).card for delivery in Delivery.objects.all())
    _open_the_pages()


def _open_the_pages():
    staff, ana, user = Client(), Member(), User.objects.get(username="equipe")
    staff.force_login(user)
    for model in filter(admin.site.is_registered, apps.get_models()):
        name = f"admin:{model._meta.app_label}_{model._meta.model_name}"
        if row := model._default_manager.last():
            assert (
                staff.get(reverse(f"{name}_change", args=[row.pk]), follow=True).status_code == 200
            )
    assert triage.open_sandbox(
        SaveCopy.objects.get().report_id, by=user, player=Player.objects.create()
    )

    ana.client.force_login(Player.objects.get(nickname="Ana").user)
    for path in ("account", "friends", "reports", "pokerpg/career", "pokerpg/offline/kit"):
        assert ana.get(f"/api/{path}").status_code == 200, path
    assert ana.send("POST", "/api/account/export").status_code == 200
