"""The engine's `Keeper`, on the database. It lives within one transaction of one room."""

import json
from collections.abc import Mapping
from math import ceil
from uuid import UUID

from django.db.models import F

from accounts.models import Player
from games.pokerpg.bosses import actions as bosses
from games.pokerpg.bosses.queries import next_attempt_at, stock_of
from games.pokerpg.careers.queries import hall_of, standing_of
from games.pokerpg.content.published import live_content
from games.pokerpg.engine.bosses.boss import Boss
from games.pokerpg.engine.career.hall import summon
from games.pokerpg.engine.journey.lending.changes import RoomChange
from games.pokerpg.engine.journey.setup import Standing
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.journey.weekly.changes import BossPrize
from games.pokerpg.engine.pokemon import Pokemon
from games.pokerpg.engine.room.keeper import Kept, Laurels
from games.pokerpg.engine.views.beats import Beat
from games.pokerpg.journeys.actions import change_from_room
from games.pokerpg.journeys.models import Journey
from games.pokerpg.journeys.storage import Save
from games.pokerpg.rooms.models import Duelist, Loan, Seat


class DatabaseKeeper:
    def __init__(self, room_id: int | None, seats: Mapping[int, Seat]) -> None:
        self._room_id = room_id
        self._seats = seats
        #: The journeys whose rows it holds, and whether each counts.
        self._held: dict[str, tuple[Save, bool] | None] = {}
        self._has_locked_players = False
        #: By seat, so that the members' views share one query.
        self._stocks: dict[int, dict[str, int]] = {}
        self._attempts: dict[int, int | None] = {}

    def owns(self, seat: int, journey: str) -> bool:
        try:
            is_an_id = str(UUID(journey)) == journey
        except ValueError:
            return False
        own = Journey.objects.of(self._seats[seat].player).filter(copy_of=None)
        return is_an_id and own.filter(id=journey).exists()

    def read(self, journey: str) -> Kept | None:
        held = self._hold(journey)
        return Kept(Situation(held[0].state, held[0].content), held[1]) if held else None

    def write(self, journey: str, change: RoomChange | BossPrize) -> list[Beat]:
        held = self._hold(journey)
        if held is None:
            return []
        before, counts = held
        save, beats = change_from_room(before, change)
        self._held[journey] = (save, counts)
        if not save.state.lent_to:
            Loan.objects.filter(journey_id=save.id).delete()
        elif not before.state.lent_to:
            Loan.objects.update_or_create(journey_id=save.id, defaults={"room_id": self._room_id})
        return beats

    def standing(self, seat: int) -> Standing:
        return standing_of(self._seats[seat].player)

    def famer(self, seat: int, famer: int) -> Pokemon | None:
        row = hall_of(self._seats[seat].player_id).filter(pk=famer).first()
        return summon(json.loads(row.pokemon)) if row else None

    def count_duel(self, seat: int, *, has_won: bool) -> None:
        if taken := self._seats.get(seat):
            self._lock_players()
            Duelist.objects.bulk_create([Duelist(player_id=taken.player_id)], ignore_conflicts=True)
            Duelist.objects.filter(player_id=taken.player_id).update(
                wins=F("wins") + int(has_won), losses=F("losses") + int(not has_won)
            )

    def next_attempt_at(self, seat: int) -> int | None:
        if seat not in self._attempts:
            ready_at = next_attempt_at(self._seats[seat].player_id) if seat in self._seats else None
            self._attempts[seat] = ceil(ready_at.timestamp()) if ready_at else None
        return self._attempts[seat]

    def claim_attempt(self, seat: int, week: int) -> None:
        if taken := self._seats.get(seat):
            self._lock_players()
            bosses.claim_attempt(taken.player_id, week)
            self._attempts.pop(seat, None)

    def stock(self, seat: int) -> Mapping[str, int]:
        if seat not in self._stocks:
            taken = self._seats.get(seat)
            self._stocks[seat] = stock_of(taken.player_id) if taken else {}
        return self._stocks[seat]

    def spend(self, seat: int, item: str) -> bool:
        self._lock_players()
        if not self.stock(seat).get(item):
            return False
        bosses.spend(self._seats[seat].player_id, {item: 1})
        self._stocks[seat][item] -= 1
        return True

    def award(self, seat: int, week: int, boss: Boss, journey: str | None) -> Laurels:
        if seat not in self._seats:
            return Laurels(has_prize=False, medals=[])
        self._lock_players()
        player_id, content = self._seats[seat].player_id, live_content()
        spoils = bosses.award_win(
            player_id, week, boss, content, UUID(journey) if journey else None
        )
        self._stocks.pop(seat, None)
        return Laurels(spoils.has_prize, spoils.medals(content))

    def _lock_players(self) -> None:
        """All at once and in one order, or two rooms that share players could deadlock."""
        if not self._has_locked_players:
            players = Player.objects.filter(
                pk__in=[seat.player_id for seat in self._seats.values()]
            )
            list(players.select_for_update(no_key=True).order_by("pk").values_list("pk"))
            self._has_locked_players = True
            self._stocks.clear()

    def _hold(self, journey: str) -> tuple[Save, bool] | None:
        if journey not in self._held:
            self._lock_players()
            row = Journey.objects.select_for_update().filter(id=journey).first()
            self._held[journey] = (Save.of(row), row.counts) if row else None
        return self._held[journey]
