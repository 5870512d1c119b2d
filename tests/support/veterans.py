"""Players who have used every part of the site, and so have rows in all its tables."""

from accounts.models import Player
from games.pokerpg.bosses import actions as bosses
from games.pokerpg.bosses.queries import this_week
from games.pokerpg.content.published import live_content
from games.pokerpg.engine.bosses.calendar import boss_of
from games.pokerpg.rooms.models import Duelist
from tests.journeys.gamers import END, ENTER_SHOP
from tests.offline.devices import Device
from tests.reports.reporting import sent
from tests.rooms.players import open_room
from tests.support.bosses import colossus, induct


def live_a_little(browser):
    """All that a guest can do too. Returns the player, and their seat in a room."""
    finished = browser.start(mode="roguelike")
    player = Player.objects.get(journeys=finished.id)
    finished.play(END)
    Device(browser.start()).play(ENTER_SHOP).sync()
    sent(browser)

    week, content = this_week(), live_content()
    team = [{"famer": induct(player, colossus()), "item": None}]
    entered = browser.send("POST", "/api/pokerpg/bosses/arena", week=week, team=team)
    assert entered.status_code == 200, entered.content
    bosses.award_win(player.pk, week, boss_of(week, content), content)

    Duelist.objects.create(player=player, wins=1)
    return player, open_room(browser).bring_journey()
