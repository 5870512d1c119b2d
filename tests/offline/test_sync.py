"""The server replays a queue: once, in any number of parts, and only as far as it is true."""

import json
import time
from collections import Counter
from dataclasses import replace

import pytest

from accounts.models import Player
from games.packs.actions import publish
from games.packs.models import ChannelName
from games.pokerpg.careers.models import Famer, FinishedJourney
from games.pokerpg.careers.queries import ledger_of
from games.pokerpg.engine.career.counters import fold
from games.pokerpg.engine.career.deeds import NEEDS_PROOF
from games.pokerpg.engine.journey.play import begin, play_in_place
from games.pokerpg.engine.offline.packing import pack, pack_journey
from games.pokerpg.journeys import checkpoints, wire
from games.pokerpg.journeys.history.queries import BATTLES_LISTED
from games.pokerpg.journeys.models import Journey
from games.pokerpg.journeys.replay import replay
from games.pokerpg.journeys.storage import Save, entry_in, origin_in
from games.pokerpg.offline import planning
from games.pokerpg.offline.models import Delivery
from tests.content_editor.drafting import price_potion
from tests.journeys.gamers import (
    BUY_POTION,
    END,
    ENTER_SHOP,
    EXPLORE,
    JOURNEYS,
    Game,
    Gamer,
    next_command,
)
from tests.offline.devices import OFFLINE, Device
from tests.support.eggs import plant_egg
from tests.support.members import member

HOUR = 3600


def saved(journey_id):
    return Save.of(Journey.objects.get(id=journey_id)).state


def career(name="Ana"):
    modes = ledger_of(Player.objects.get(nickname=name).pk).career
    return sum(map(Counter, modes.values()), Counter())


def told_by_log(journey_id):
    """What the career must hold for this journey, worked out from its log alone."""
    row = Journey.objects.get(id=journey_id)
    first, *rest = row.log.order_by("revision")
    content = Save.of(row).content
    played = begin(origin_in(first), content)
    events = list(played.events)
    for each in rest:
        events += play_in_place(played.journey, entry_in(each), content).events
    return fold(events)


def forks(gamer):
    return gamer.get(f"{OFFLINE}/kit").json()["forks"]


def test_a_queue_becomes_the_journey_its_log_its_battles_and_its_career(game):
    game.play_until("battle")
    device = Device(game).wander(120)
    receipt = device.sync(size=50)

    assert (receipt["taken"], receipt["warnings"]) == (120, [])
    assert saved(game.id) == device.state == replay(Journey.objects.get())
    assert game.gamer.get(game.path).json()["view"]["party"] == device.last["view"]["party"]
    assert career() == told_by_log(game.id)
    battles = game.gamer.get(f"{game.path}/battles").json()["battles"]
    assert len(battles) >= min(device.state.tally.wins, BATTLES_LISTED) > 3
    assert game.gamer.get(f"{game.path}/battles/{battles[0]['number']}").status_code == 200


def test_the_device_shows_exactly_what_the_server_would(game):
    device = Device(game)
    for _ in range(12):
        head = device.wander(3).sync()["head"]
        shown = Save.of(Journey.objects.get()).message
        assert json.loads(wire.write(shown))["view"] == device.last["view"]
        assert head["revision"] == shown.revision
    kit = game.gamer.get(f"{OFFLINE}/kit").json()
    for question in ("pokedex", "achievements", "unlocks"):
        theirs = game.gamer.get(f"/api/pokerpg/career/{question}").json()
        assert device.ask(question, {"career": kit["career"]}) == theirs
    assert device.ask("headline", {"career": kit["career"]}).items() <= (
        kit["records"]["headline"].items()
    )


def test_batches_that_are_repeated_or_overlap_count_once(game):
    device = Device(game).wander(60)
    for offset, size, taken in [(0, 20, 20), (0, 20, 20), (0, 35, 35), (20, 10, 35), (20, 40, 60)]:
        assert device.send(offset, size).json()["taken"] == taken
    assert saved(game.id) == device.state
    assert Journey.objects.get().log.count() == 61
    assert career() == told_by_log(game.id)


def test_a_batch_after_a_gap_is_turned_down(game):
    assert Device(game).wander(5).send(offset=2).json()["code"] == "gap"
    assert Journey.objects.get().revision == 0


def test_a_queues_id_serves_one_journey(game):
    first, second = Device(game).wander(1), Device(game.gamer.start()).wander(2)
    first.sync()
    assert second.send(queue=first.queue).json()["code"] == "id_reused"


def test_a_failure_midway_keeps_nothing_of_the_batch(game, monkeypatch):
    device = Device(game).wander(30)
    with monkeypatch.context() as patch:
        patch.setattr("games.pokerpg.careers.actions.record", lambda *_: 1 / 0)
        assert device.send().status_code == 500
    assert (Journey.objects.get().revision, Delivery.objects.count()) == (0, 0)
    assert device.sync()["taken"] == 30


def test_a_command_that_lands_while_a_batch_is_replayed_is_not_overwritten(game, monkeypatch):
    device, verify, pending = Device(game).wander(5), planning.verify, [ENTER_SHOP]

    def interrupted(*arguments):
        if pending:
            game.play(pending.pop())
        return verify(*arguments)

    monkeypatch.setattr(planning, "verify", interrupted)
    assert device.sync()["head"]["journey"] != game.id
    assert saved(game.id).is_shopping


def test_a_journey_begun_and_ended_offline_is_ranked_as_partly_offline(gamer):
    device = Device(gamer=gamer, mode="roguelike", nickname="Brasa")
    device.play(EXPLORE).wander(10)
    while not device.state.result:
        device.wander(1) if device.last["view"]["end_journey"]["refusal"] else device.play(END)
    journey = device.sync(size=4)["head"]["journey"]

    assert journey == device.base["journey"]
    assert saved(journey) == device.state == replay(Journey.objects.get())
    [placing] = gamer.get("/api/pokerpg/ranking").json()["top"]
    assert placing["run"]["played_offline"]
    assert Famer.objects.count() == 1


def test_online_play_is_not_marked(game):
    game.play(END)
    assert not game.gamer.get("/api/pokerpg/ranking").json()["mine"]["run"]["played_offline"]


def test_a_seed_starts_one_verified_journey_only(gamer):
    first = Device(gamer=gamer)
    gamer.call("DELETE", f"{JOURNEYS}/{first.sync()['head']['journey']}")
    assert Device(gamer=gamer, seed=first.base).sync()["card"]["summary"]["is_unverified"]


def test_a_seed_allows_no_choice_that_the_career_has_not_earned(gamer):
    device = Device(gamer=gamer, mode="roguelike")
    device.outset["setup"]["species"] = "mewtwo"
    assert device.send().json()["code"] == "illegal"
    assert not Journey.objects.exists()


def test_a_visitor_gets_seeds_without_becoming_a_guest(gamer):
    device = Device(gamer=Gamer()).wander(3)
    assert Player.objects.count() == 1
    assert not device.sync()["card"]["summary"]["is_unverified"]
    assert len(device.gamer.get(JOURNEYS).json()["under_way"]) == 1


def lose_the_reply_to_a_knockout(game):
    """The device as it was before the command, and the command, which the server has played."""
    while True:
        device, wins = Device(game), saved(game.id).tally.wins
        request = game.request(next_command(game.state["view"]))
        game.state = game.send(request).json()["state"]
        if saved(game.id).tally.wins > wins:
            return device, request


def test_a_command_whose_reply_was_lost_gives_way_to_the_devices_line(game):
    device, request = lose_the_reply_to_a_knockout(game)
    receipt = device.play(request["command"], request["id"]).wander(10).sync()

    assert (receipt["head"]["journey"], receipt["warnings"], forks(game.gamer)) == (game.id, [], [])
    assert saved(game.id) == device.state == replay(Journey.objects.get())
    assert career() == told_by_log(game.id)
    assert Journey.objects.get().counts
    # Whoever did see the replaced line is behind, whatever their revision's number.
    assert game.send(game.request(EXPLORE)).json()["code"] == "stale"
    assert Device(game).wander(1).sync()["head"]["journey"] != game.id


def test_an_ending_whose_reply_was_lost_is_not_a_conflict(game):
    device, request = Device(game), game.request(END)
    game.send(request)
    assert device.play(END, request["id"]).sync()["head"]["journey"] == game.id
    assert (Journey.objects.count(), FinishedJourney.objects.count()) == (1, 1)


def test_merely_opening_the_journey_elsewhere_is_no_move(game):
    plant_egg(game.id, "pichu", seconds_left=-1)
    save = Save.of(Journey.objects.get())
    save.state.moment = replace(save.state.moment, now=save.state.moment.now - HOUR)
    Journey.objects.update(**save.columns())
    device = Device(Game(game.gamer, json.loads(wire.write(save.message))))
    assert game.reload()["revision"] > device.base["revision"]

    assert device.play({"kind": "time_passes"}).sync()["head"]["journey"] == game.id
    assert len(saved(game.id).party) + len(saved(game.id).hideout) == 2
    assert sum(n for mark, n in career().items() if mark.measure == "hatched") == 1


def test_a_fork_keeps_both_lines_and_counts_the_shared_part_once(game):
    game.play_until("battle")
    game.play_until("exploring")
    device, counts = Device(game), Counter()
    for _ in range(25):
        for _mode, measure, subject, total in device.wander(1).last["counts"]:
            counts[measure, subject] += 0 if measure in NEEDS_PROOF else total
    game.play(ENTER_SHOP)
    before = saved(game.id)
    copy = device.sync(size=10)["head"]["journey"]

    assert saved(game.id) == before
    assert saved(copy).party == device.state.party
    assert saved(copy) == replay(Journey.objects.get(id=copy))
    assert career() == told_by_log(game.id) + counts
    [fork] = forks(game.gamer)
    lines = [fork[line]["card"] for line in ("first", "second")]
    assert [(card["id"], card["summary"]["is_unverified"]) for card in lines] == [
        (game.id, False),
        (copy, True),
    ]
    game.gamer.call("DELETE", f"{OFFLINE}/forks/{copy}")
    assert (forks(game.gamer), Journey.objects.count()) == ([], 2)


def test_a_fork_cannot_undo_an_ending(gamer):
    game = gamer.start(mode="roguelike")
    device = Device(game).play(ENTER_SHOP).play(BUY_POTION).play({"kind": "leave_shop"})
    game.play(END)
    ranked, savings = FinishedJourney.objects.get(), career()
    copy = device.play(END).sync()["head"]["journey"]
    FinishedJourney.objects.filter(journey_id=copy).update(score=10**6)

    assert not Journey.objects.get(id=copy).counts
    assert [famer.journey for famer in Famer.objects.all()] == [ranked]
    assert {best.journey for best in ranked.player.bests.all()} == {ranked}
    assert gamer.get("/api/pokerpg/career").json()["headline"]["best_score"] == ranked.score
    assert career() == savings


def test_a_state_edited_on_the_device_is_cut_where_it_was_edited(game):
    device = Device(game).play(ENTER_SHOP).play(BUY_POTION)
    honest, rich = device.state, device.state
    rich.money = 10**6
    device.save = pack_journey(rich)
    receipt = device.play(BUY_POTION).play(BUY_POTION).sync()

    assert (receipt["taken"], receipt["is_cut"]) == (2, True)
    assert "número 3" in receipt["warnings"][0]
    assert saved(game.id) == honest
    assert device.send(offset=3).json()["taken"] == 2


@pytest.mark.parametrize(
    "move",
    [
        '{"kind": "buy", "item": "potion", "quantity": 99}',
        '{"kind": "buy", "item": "potion", "quantity": "1"}',
        '{"kind": "adopt_pack", "pack": 1}',
        '{"kind": "restored", "save": ""}',
        "não é JSON",
    ],
)
def test_a_step_that_no_player_could_take_is_cut(game, move):
    device = Device(game).play(ENTER_SHOP).play(BUY_POTION)
    device.steps[1]["move"] = move
    assert device.sync()["taken"] == 1
    assert saved(game.id).money == 500


def test_a_step_with_an_id_already_spent_is_cut(game):
    earlier = game.play(ENTER_SHOP)["id"]
    assert Device(game).play(BUY_POTION).play(BUY_POTION, earlier).sync()["taken"] == 1


@pytest.mark.parametrize(
    "change", [{"save": pack("{}")}, {"rules": "older"}, {"revision": 1}, {"seal": "ã"}]
)
def test_an_edited_checkpoint_is_refused(game, change):
    device = Device(game).wander(2)
    assert device.send(base=device.base | change).json()["code"] == "forged"
    assert not Delivery.objects.exists()


def test_an_oversized_batch_is_refused(game):
    device = Device(game).wander(1)
    assert device.send(steps=device.steps * 201).json()["code"] == "malformed"
    assert device.send(snapshot="x" * 2**20).status_code == 413


@pytest.fixture
def old_device(game, monkeypatch):
    """It left under other rules, in which a potion cost less."""
    with monkeypatch.context() as patch:
        patch.setattr(checkpoints, "rules_version", lambda: "older")
        game.play(ENTER_SHOP)
    return Device(game).play(BUY_POTION)


def drift(device, change):
    state = device.state
    change(state)
    device.save = pack_journey(state)
    device.steps[-1]["fingerprint"] += 1
    return device


def test_new_rules_that_replay_alike_change_nothing(game, old_device):
    assert old_device.sync()["warnings"] == []
    assert Journey.objects.get().counts


def test_new_rules_that_replay_otherwise_take_the_snapshot_as_unverified(game, old_device):
    receipt = drift(old_device, lambda state: state.earn(50)).play(BUY_POTION).sync(size=1)
    assert (receipt["taken"], receipt["head"]["journey"]) == (2, game.id)
    assert "regras do jogo mudaram" in receipt["warnings"][0]
    assert (saved(game.id).money, Journey.objects.get().counts) == (150, False)
    assert saved(game.id) == replay(Journey.objects.get())
    assert Game(game.gamer, game.reload()).play({"kind": "leave_shop"})


@pytest.mark.parametrize(
    "change",
    [
        lambda state: setattr(state.hero, "level", 100),
        lambda state: setattr(state.hero, "hp", 9999),
        lambda state: setattr(state.hero, "species_id", "agumon"),
        lambda state: setattr(state, "route", "nowhere"),
        lambda state: setattr(state, "started_at", 0),
        lambda state: state.stow("masterball-of-doom"),
        lambda state: state.earn(10**12),
        lambda state: setattr(state.tally, "faints", -1),
        lambda state: state.sightings.update(mew=10**30),
        lambda state: state.alphas_beaten.append("a\0"),
        lambda state: state.hideout.append(replace(state.hero, uid=99, item="nothing")),
    ],
)
def test_an_implausible_snapshot_is_not_taken(game, old_device, change):
    assert drift(old_device, change).sync()["is_cut"]
    assert (saved(game.id).money, Journey.objects.get().counts) == (500, True)


def test_time_claimed_ahead_of_the_server_is_owed(game):
    plant_egg(game.id, "pichu", seconds_left=HOUR)
    game.state = game.reload()
    device = Device(game)
    device.clock = 3 * HOUR
    device.play({"kind": "time_passes"})
    device.clock = -HOUR
    receipt = device.play({"kind": "time_passes"}).sync()

    assert saved(game.id).eggs == []
    assert "adiantado" in receipt["warnings"][0]
    claimed = saved(game.id).moment.now
    assert claimed >= time.time() + 3 * HOUR - 60
    assert Journey.objects.get().played_at.timestamp() <= time.time()
    game.state = game.reload()
    game.play(game.state["view"]["nest"]["reveal"]["greet"]["command"])
    assert saved(game.id).moment.now == claimed


def test_no_journey_starts_before_its_seed_was_issued(gamer):
    device = Device(gamer=gamer)
    device.outset["now"] = 0
    assert saved(device.sync()["head"]["journey"]).started_at > time.time() - 60


def test_a_queue_of_a_deleted_journey_is_kept_as_a_copy(game):
    device = Device(game).wander(8)
    game.gamer.call("DELETE", game.path)
    receipt = device.sync()
    assert "cópia não verificada" in receipt["warnings"][0]
    assert saved(receipt["head"]["journey"]).party == device.state.party


def test_another_account_cannot_sync_a_queue_but_may_import_a_copy(game):
    device, other = Device(game).wander(4), member("Bia")
    assert device.send(by=other).json()["code"] == "not_yours"
    assert device.sync(by=other, is_from_file=True)["card"]["summary"]["is_unverified"]
    assert Journey.objects.get(id=game.id).revision == 0


def test_a_file_never_counts_twice_and_brings_back_a_deleted_journey(game):
    device = Device(game).wander(30)
    device.sync()
    counted = career()
    assert device.sync(is_from_file=True)["head"]["journey"] == game.id

    game.gamer.call("DELETE", game.path)
    assert device.sync()["card"] is None
    copy = device.sync(is_from_file=True)["head"]["journey"]
    assert device.sync(is_from_file=True)["head"]["journey"] == copy
    assert (saved(copy).party, career()) == (device.state.party, counted)


def test_a_file_of_a_journey_that_has_not_moved_changes_nothing(game):
    assert Device(game).sync(is_from_file=True)["head"] == game.state["checkpoint"]
    assert Journey.objects.get().revision == 0


def test_a_pack_that_was_live_is_served_and_one_under_test_is_not(gamer, admin_user):
    for price, channel in ((111, ChannelName.LIVE), (222, ChannelName.TEST)):
        price_potion(price)
        publish(by=admin_user, channel=channel)
    answers = [gamer.get(f"{OFFLINE}/packs/{number}") for number in (1, 2, 3, 999, 10**30)]
    assert [answer.status_code for answer in answers] == [200, 200, 404, 404, 404]


def test_a_regions_pictures_cover_whole_families_and_their_battle_forms(gamer):
    regions = gamer.get(f"{OFFLINE}/pictures").json()["regions"]
    assert {"pichu", "crobat", "charizardmegax", "mewtwo"} <= set(regions[0]["species"])
    assert "sprigatito" not in regions[0]["species"]
