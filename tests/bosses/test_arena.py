"""The Arena and the preparation shop, through the API."""

import pytest

from accounts.models import Player
from games.pokerpg.bosses import actions
from games.pokerpg.bosses.models import ArenaFight, LatestAttempt
from games.pokerpg.bosses.queries import stock_of
from games.pokerpg.careers.actions import add
from games.pokerpg.careers.queries import standing_of
from games.pokerpg.content.published import live_content
from games.pokerpg.engine.journey.setup import Mode
from tests.engine.battle.arena import pokemon
from tests.support.bosses import colossus, induct
from tests.support.careers import marks
from tests.support.finishes import account
from tests.support.members import member

pytestmark = pytest.mark.django_db

ROOT = "/api/pokerpg/bosses"


class Challenger:
    def __init__(self, name="Ana", savings=0):
        self.browser = member(name)
        self.player = Player.objects.get(nickname=name)
        self.champion = induct(self.player, colossus())
        add(self.player.pk, Mode.EASY, marks(savings=savings))

    @property
    def lobby(self):
        return self.browser.get(f"{ROOT}/arena").json()

    def buy(self, item, quantity=1):
        return self.browser.send("POST", f"{ROOT}/shop", item=item, quantity=quantity)

    def enter(self, *famers, item=None, week=None):
        team = [{"famer": famer, "item": item} for famer in famers or [self.champion]]
        return self.browser.send(
            "POST", f"{ROOT}/arena", week=week or self.lobby["week"], team=team
        )

    def order(self, revision=None, **command):
        revision = self.lobby["fight"]["revision"] if revision is None else revision
        return self.browser.send(
            "POST", f"{ROOT}/arena/commands", revision=revision, command=command
        )

    def win(self):
        bout = self.enter().json()["bout"]
        while bout["turn"]:
            bout = self.order(kind="fight", move="darkpulse").json()["bout"]
        assert bout["has_won"]
        return " ".join(line["text"] for line in bout["log"])


def refusal(response):
    assert response.status_code == 409, response.content
    return response.json()["message"]


def test_a_week_pays_once_and_a_first_win_gives_species_badge_and_insignia(clock):
    ana, friend = Challenger(), member("Bia")
    friend.befriend(ana.browser)
    assert ana.browser.send("PATCH", "/api/account", insignia="boss-mewtwo").status_code >= 400

    assert "Prêmio da semana" in ana.win()
    prize = {"interruptseal": 2, "hourglass": 1}
    assert stock_of(ana.player.pk) == prize
    standing = standing_of(ana.player)
    assert standing.unlocked_species == ("mewtwo",)
    assert (standing.perks.money, standing.perks.items) == (2000, {"rarecandy": 1})
    assert ana.browser.get("/api/pokerpg/career/pokedex/mewtwo").status_code == 200
    ana.browser.send("PATCH", "/api/account", insignia="boss-mewtwo")
    profile = friend.get(f"/api/pokerpg/profiles/{ana.browser.code}").json()
    assert profile["card"]["insignia"]["name"] == "Mente Fechada"
    assert len([each for each in profile["missing_insignia"] if each["icon"]]) == 15

    clock.advance(hours=7, minutes=30)
    assert "30 min" in refusal(ana.enter())
    clock.advance(minutes=30)
    assert "já tinha levado" in ana.win()
    assert stock_of(ana.player.pk) == prize

    clock.advance(days=7)
    assert "semana virou" in refusal(ana.enter(week=5))
    ana.win()
    assert stock_of(ana.player.pk) == prize | {"astralshield": 2, "terashard": 1}


def test_a_refused_entry_spends_no_attempt(clock):
    ana, other = Challenger(savings=100_000), Challenger("Bia")
    extra = [induct(ana.player, pokemon("pidgey")) for _ in range(3)]
    ana.buy("leftovers")
    assert "Hall da Fama" in refusal(ana.enter(other.champion))
    assert "Hall da Fama" in refusal(ana.enter(ana.champion, ana.champion))
    assert "de 1 a 3" in refusal(ana.enter(ana.champion, *extra))
    assert "item de segurar" in refusal(ana.enter(*extra[:2], item="leftovers"))
    assert ana.enter(item="leftovers").status_code == 200
    assert "em andamento" in refusal(ana.enter())


def test_the_shop_charges_the_balance_and_sells_no_prize(clock):
    price = live_content().item_by_id["maxpotion"].price
    ana = Challenger(savings=3 * price - 1)
    assert ana.buy("maxpotion", 2).json()["balance"] == price - 1
    assert ana.browser.get("/api/pokerpg/career").json()["savings"] == price - 1
    assert "saldo" in refusal(ana.buy("maxpotion"))
    for item in ("rupturecrystal", "moonfang", "rarecandy", "megastone", "nothing"):
        assert "não vende" in refusal(ana.buy(item))
    assert ana.buy("potion", -1).status_code == 422
    assert stock_of(ana.player.pk) == {"maxpotion": 2}


def test_orders_are_saved_can_be_taken_back_and_spend_items_once(clock):
    ana = Challenger(savings=100_000)
    ana.buy("xspatk")
    ana.enter(ana.champion, induct(ana.player, colossus("ditto")))
    boost = {"kind": "use_item", "item": "xspatk", "target": 1}
    ana.order(**boost)
    assert len(ana.lobby["fight"]["bout"]["turn"]["orders"]) == 1
    assert refusal(ana.order(**boost))
    assert "outra aba" in refusal(ana.order(revision=0, kind="fight", move="splash"))
    assert refusal(ana.order(kind="fight", move="surf"))
    assert ana.order(kind="explore").status_code == 422
    ana.order(kind="take_back")
    ana.order(**boost)
    assert stock_of(ana.player.pk) == {"xspatk": 1}
    scene = ana.order(kind="fight", move="splash").json()["bout"]["scene"]
    assert scene["ours"]["fielded"][0]["stages"][0]["stage"] == 2
    assert stock_of(ana.player.pk) == {}

    ana.browser.call("DELETE", f"{ROOT}/arena")
    assert ana.order(kind="give_up").json()["bout"]["turn"] is None
    assert "terminou" in refusal(ana.order(kind="give_up"))
    ana.browser.call("DELETE", f"{ROOT}/arena")
    assert (ana.lobby["fight"], ana.lobby["beaten"]) == (None, [])


def test_signing_in_keeps_the_guests_wait_and_taken_prize(clock):
    ana, guest = Challenger(), account("guest")
    boss = live_content().boss_by_id["mewtwo"]
    actions.claim_attempt(guest.pk, 5)
    actions.award_win(guest.pk, 5, boss, live_content())
    actions.merge(guest, ana.player)
    assert "8 h" in refusal(ana.enter())
    assert not actions.award_win(ana.player.pk, 5, boss, live_content()).has_prize
    assert stock_of(ana.player.pk) == {"interruptseal": 2, "hourglass": 1}


@pytest.mark.parametrize("stored", ['{"format": 0}', '{"format": 1, "bout": {"week": 1}}'])
def test_a_fight_that_can_no_longer_be_read_does_not_shut_the_arena(clock, stored):
    ana = Challenger()
    ana.enter()
    ArenaFight.objects.update(bout=stored)
    assert ana.lobby["fight"] is None
    assert refusal(ana.order(revision=0, kind="give_up"))
    LatestAttempt.objects.all().delete()
    assert "Prêmio da semana" in ana.win()


def test_moves_are_reordered_without_a_turn_passing(clock):
    ana = Challenger()
    before = ana.enter().json()["bout"]
    swap = before["turn"]["swaps"][0]["command"]
    assert ana.order(**swap | {"position": 3}).status_code == 409
    after = ana.order(**swap).json()["bout"]
    moves = [each["move"]["id"] for each in after["turn"]["moves"]]
    assert moves == ["darkpulse", "aurasphere", "earthpower", "splash"]
    assert after["scene"] == before["scene"]
    assert ana.lobby["fight"]["bout"] == after
