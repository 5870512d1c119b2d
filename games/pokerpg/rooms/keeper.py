"""The engine's `Keeper`, on the database. It lives within one transaction of one room."""

import json
from collections.abc import Mapping
from uuid import UUID

from django.db.models import F

from games.pokerpg.careers.queries import hall_of, standing_of
from games.pokerpg.engine.career.hall import summon
from games.pokerpg.engine.journey.lending.changes import RoomChange
from games.pokerpg.engine.journey.setup import Standing
from games.pokerpg.engine.journey.situation import Situation
from games.pokerpg.engine.pokemon import Pokemon
from games.pokerpg.engine.room.keeper import Kept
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

    def write(self, journey: str, change: RoomChange) -> list[Beat]:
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
            Duelist.objects.bulk_create([Duelist(player_id=taken.player_id)], ignore_conflicts=True)
            Duelist.objects.filter(player_id=taken.player_id).update(
                wins=F("wins") + int(has_won), losses=F("losses") + int(not has_won)
            )

    def _hold(self, journey: str) -> tuple[Save, bool] | None:
        if journey not in self._held:
            row = Journey.objects.select_for_update().filter(id=journey).first()
            self._held[journey] = (Save.of(row), row.counts) if row else None
        return self._held[journey]
