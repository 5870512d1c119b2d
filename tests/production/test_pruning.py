"""Pruning frees space, and changes nothing that a player, a device or the staff can ask for."""

import json
from datetime import timedelta

import pytest
from celery import current_app
from django.conf import settings
from django.utils import timezone

from accounts.models import User
from games.packs import actions
from games.packs.models import Pack
from games.packs.published import edition_of
from games.packs.uses import was_published
from games.pokerpg.content.models import Item, Mission
from games.pokerpg.engine.offline import device as door
from games.pokerpg.journeys.history import queries
from games.pokerpg.journeys.models import Journey, LogEntry
from games.pokerpg.journeys.reported import capture
from games.reports.saves import SaveReference
from tests.content_editor.drafting import potion_price, price_potion
from tests.journeys.gamers import ENTER_SHOP, JOURNEYS, LEAVE_SHOP, Game, start_request
from tests.offline.devices import Device
from tests.support.members import member


@pytest.fixture
def gamer(db, monkeypatch):
    monkeypatch.setattr(queries, "BATTLES_LISTED", 2)
    door._packs.clear()
    yield member("Ana")
    edition_of.cache_clear()


def sweep_after(days):
    """Whatever beat schedules under that name."""
    then = timezone.now() - timedelta(days=days)
    Journey.objects.update(played_at=then)
    Pack.objects.update(created_at=then)
    current_app.loader.import_default_modules()
    for name in ("prune-logs", "prune-packs"):
        current_app.tasks[settings.CELERY_BEAT_SCHEDULE[name]["task"]]()
    edition_of.cache_clear()


def fight(game, battles):
    for _ in range(battles):
        game.play_until("battle")
        game.play_until("exploring")


def window_shop(game, times=11):
    for _ in range(times):
        game.play(ENTER_SHOP)
        game.play(LEAVE_SHOP)


def all_that_is_shown(game):
    gamer, row = game.gamer, Journey.objects.get(id=game.id)
    battles = gamer.get(f"{game.path}/battles").json()["battles"]
    films = [gamer.get(f"{game.path}/battles/{each['number']}").json() for each in battles]
    report = capture(row.player, SaveReference(id=row.id, revision=None))
    return game.reload(), battles, films, report, gamer.get("/api/pokerpg/career").json()


def test_an_idle_log_keeps_its_listed_and_shared_battles_and_loses_the_rest(gamer):
    start = start_request(level=50)
    game = Game(gamer, gamer.post(JOURNEYS, start).json()["state"])
    fight(game, 2)
    shared = gamer.get(f"{game.path}/battles").json()["battles"][0]["number"]
    gamer.call("PUT", f"{game.path}/battles/{shared}/link")
    window_shop(game, 3)
    fight(game, 4)
    window_shop(game)
    before, whole = all_that_is_shown(game), LogEntry.objects.count()

    sweep_after(days=29)
    assert LogEntry.objects.count() == whole
    sweep_after(days=31)
    assert LogEntry.objects.count() < whole - 6
    assert Journey.objects.get().bouts.count() == len(before[1]) == 3
    assert all_that_is_shown(game) == before
    assert gamer.post(JOURNEYS, start).json()["state"] == game.state

    late = capture(Journey.objects.get().player, SaveReference(id=game.id, revision=shared))
    assert late.revision == game.state["revision"]
    game.play()


def test_an_operator_may_keep_logs_for_less_time(gamer, settings):
    settings.LOGS_KEPT_WHOLE = timedelta(days=7)
    window_shop(gamer.start(), 15)
    sweep_after(days=6)
    assert LogEntry.objects.filter(revision=1).exists()
    sweep_after(days=8)
    assert not LogEntry.objects.filter(revision=1).exists()


def test_a_device_that_was_away_carries_on_or_forks_as_it_would_have(gamer):
    game = gamer.start()
    from_the_start = Device(game).play(ENTER_SHOP)
    window_shop(game, 15)
    lost = game.request(ENTER_SHOP)
    with_a_lost_reply = Device(game).play(ENTER_SHOP, lost["id"]).play(LEAVE_SHOP)
    game.send(lost)
    sweep_after(days=400)
    assert not LogEntry.objects.filter(revision=1).exists()

    receipt = with_a_lost_reply.sync()
    assert (receipt["card"]["id"], receipt["taken"], receipt["warnings"]) == (game.id, 2, [])
    assert from_the_start.sync()["card"]["id"] != game.id
    assert game.reload()["view"]["phase"] == "exploring"


def test_a_pruned_pack_is_small_and_still_serves_a_device_a_rollback_and_the_admin(gamer):
    boss = User.objects.create_superuser("boss")
    mission = Mission.objects.first()
    mission.pk = "added-later"
    mission.is_retired = True
    mission.save()
    price_potion(111)
    actions.publish(by=boss)
    away = Device(gamer=gamer).wander(5)
    for price in (222, 333):
        price_potion(price)
        actions.publish(by=boss)
    before = {pack.number: pack.edition().document for pack in Pack.objects.all()}

    sweep_after(days=29)
    assert not Pack.objects.exclude(pruned_against=None).exists()
    for _ in range(2):
        sweep_after(days=31)
    first, *pruned = (len(json.dumps(pack.document)) for pack in Pack.objects.order_by("number"))
    assert max(pruned) < first / 100
    assert {pack.number: pack.edition().document for pack in Pack.objects.all()} == before

    assert (away.sync()["taken"], potion_price()) == (5, 333)
    assert was_published(mission)
    actions.roll_back(Pack.objects.get(number=2), by=boss)
    assert potion_price() == 111


def test_a_pack_that_differs_much_stays_whole_and_later_ones_lean_on_it(gamer, monkeypatch):
    monkeypatch.setattr("games.packs.actions.pruning.LARGEST_REMNANT", 0.01)
    boss = User.objects.create_superuser("boss")
    Item.objects.update(description="Tudo reescrito.")
    actions.publish(by=boss)
    price_potion(111)
    actions.publish(by=boss)
    sweep_after(days=31)
    leaning = Pack.objects.order_by("number").values_list("pruned_against", flat=True)
    assert list(leaning) == [None, None, 2]
