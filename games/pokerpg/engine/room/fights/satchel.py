"""Bag items in a room's fight, under the very rules that they have in a journey."""

from games.pokerpg.engine.battle.api import Fighter, Intervene, Intervention, Side, name_of
from games.pokerpg.engine.items.boosters import XItem
from games.pokerpg.engine.items.catalogue import ITEM_EFFECTS
from games.pokerpg.engine.items.remedies import Remedy
from games.pokerpg.engine.journey.entries import Moment
from games.pokerpg.engine.journey.events import JourneyEvent
from games.pokerpg.engine.journey.game import Game
from games.pokerpg.engine.journey.setup import Mode, Standing
from games.pokerpg.engine.journey.state import Journey
from games.pokerpg.engine.narration import room as words
from games.pokerpg.engine.narration.journey.story import say, tell
from games.pokerpg.engine.pokemon import Pokemon
from games.pokerpg.engine.room.modes import format_of
from games.pokerpg.engine.room.state import Combatant
from games.pokerpg.engine.room.table import Table
from games.pokerpg.engine.views.beats import Beat


class _Bedside(Game):
    """An item expects a journey. This one is nothing but the fighter that is being treated."""

    def __init__(self, table: Table, patient: Fighter) -> None:
        journey = Journey(
            mode=Mode.EASY,
            standing=Standing(),
            pack=table.room.pack,
            started_at=table.now,
            moment=Moment(table.now, 0),
            dice={},
            region="",
            route="",
            party=[patient.pokemon],
        )
        super().__init__(journey, table.content)
        self._patient = patient

    def fighter(self, pokemon: Pokemon) -> Fighter:
        return self._patient

    def emit(self, event: JourneyEvent) -> None:
        assert self.intervention
        beats, patient = list(tell(event, self)), self._patient
        # These lines give its real name, which a disguise keeps from the other side.
        bare = [Beat(cue=beat.cue) for beat in beats if beat.cue]
        is_open = patient.disguised_as is None
        self.intervention.emit(lambda viewer: beats if is_open or viewer is patient.side else bare)


def bag_of(table: Table, combatant: Combatant) -> dict[str, int]:
    bag = format_of(table.room).bag(table, combatant)
    return {item: left for item, left in bag.items() if left and item in table.content.item_by_id}


def items_left(table: Table, combatant: Combatant) -> dict[str, int]:
    """What the member has that a Pokémon can spend its turn on."""
    return {
        item: left
        for item, left in bag_of(table, combatant).items()
        if isinstance(ITEM_EFFECTS.get(item), Remedy | XItem)
    }


def item_refusal(table: Table, fighter: Fighter, item: str) -> str | None:
    return ITEM_EFFECTS[item].refusal(_Bedside(table, fighter), fighter.pokemon)


def using(table: Table, combatant: Combatant, fighter: Fighter, item: str) -> Intervene:
    name = table.content.item_by_id[item].name

    def told(viewer: Side) -> list[Beat]:
        who = name_of(fighter.battle, fighter.uid, viewer)
        return [say(words.used(who, name))]

    def use(intervention: Intervention) -> None:
        if not format_of(table.room).spend(table, combatant, item):
            return
        bedside = _Bedside(table, fighter)
        bedside.intervention = intervention
        intervention.emit(told)
        ITEM_EFFECTS[item].use(bedside, fighter.pokemon)

    return Intervene(use)
