"""The base classes of everything that hooks the turn.

An effect's annotated attributes are its state: they need defaults, and are saved with the battle.
"""

from __future__ import annotations

from dataclasses import dataclass, fields
from functools import cache
from inspect import get_annotations
from typing import TYPE_CHECKING, ClassVar, NamedTuple, dataclass_transform, get_type_hints

from mashumaro.codecs import BasicDecoder, BasicEncoder
from mashumaro.types import SerializableType

from games.pokerpg.engine.battle.events import Credit, Kind, Noted
from games.pokerpg.engine.battle.hooks.change_moments import ChangeMoments
from games.pokerpg.engine.battle.hooks.figure_moments import FigureMoments
from games.pokerpg.engine.battle.hooks.listening import DECLARED, PAIRED, Hears, Listening, Moment
from games.pokerpg.engine.battle.hooks.move_moments import MoveMoments
from games.pokerpg.engine.battle.hooks.order import Residual
from games.pokerpg.engine.battle.hooks.registry import effect_class
from games.pokerpg.engine.dex.abilities import ABILITIES
from games.pokerpg.engine.dex.field import Weather

if TYPE_CHECKING:
    from games.pokerpg.engine.battle.state.battle import Battle, Side
    from games.pokerpg.engine.battle.state.fighter import Fighter

MOMENTS: dict[str, Moment] = {
    name: moment
    for group in (MoveMoments, FigureMoments, ChangeMoments)
    for name, moment in vars(group).items()
    if not name.startswith("_")
}


class Cause:
    """Whatever can be behind a change: an effect, a move in use, a rule of the game."""

    __slots__ = ()

    if TYPE_CHECKING:

        @property
        def kind(self) -> Kind: ...

        @property
        def id(self) -> str: ...

    @property
    def actor(self) -> Fighter | None:
        """Who answers for it."""
        return None

    @property
    def credit(self) -> Credit:
        actor = self.actor
        return Credit(self.kind, self.id, actor.uid if actor else None)

    def announce(
        self,
        line: str,
        who: Fighter,
        other: Fighter | None = None,
        detail: str | int | None = None,
    ) -> None:
        """Say one of this cause's own lines."""
        other_uid = other.uid if other else None
        who.battle.events.append(
            Noted(self.credit, line, who.uid, other_uid, who.side.index, detail)
        )


@dataclass(frozen=True)
class GameRule(Cause):
    id: str = ""
    kind: Kind = Kind.RULE


class Hook(NamedTuple):
    moment: Moment
    method: Moment
    hears: Hears
    rank: int


@dataclass_transform(kw_only_default=True, eq_default=False)
class Saved:
    """Makes a dataclass of each subclass that declares state."""

    def __init_subclass__(cls) -> None:
        if get_annotations(cls):
            dataclass(kw_only=True, eq=False)(cls)


class Effect(Saved, Cause, MoveMoments, FigureMoments, ChangeMoments, SerializableType):
    kind: ClassVar[Kind]
    id: ClassVar[str]
    #: Its place among all the effects that this battle has seen, which settles ties.
    serial: int = 0

    def place(self, battle: Battle, side: Side | None, holder: Fighter | None) -> None:
        self.battle = battle
        self.placed_side = side
        self.placed_holder = holder
        self.is_in_play = False

    @property
    def is_heard(self) -> bool:
        """False while something suppresses it."""
        return True

    @classmethod
    def hooks(cls) -> tuple[Hook, ...]:
        if cls not in _HOOKS:
            _HOOKS[cls] = _find_hooks(cls)
        return _HOOKS[cls]

    def _serialize(self) -> dict[str, object]:
        state = {name: codec.encode(getattr(self, name)) for name, codec in _codecs(type(self))}
        return {"kind": self.kind.value, "id": self.id, **state}

    @classmethod
    def _deserialize(cls, value: dict[str, object]) -> Effect:
        effect = effect_class(Kind(str(value["kind"])), str(value["id"]))()
        for name, codec in _codecs(type(effect)):
            if name in value:
                setattr(effect, name, codec.decode(value[name]))
        return effect


class Carried(Effect):
    """An effect that one fighter has."""

    def place(self, battle: Battle, side: Side | None, holder: Fighter | None) -> None:
        super().place(battle, side, holder)
        assert holder is not None
        self.holder = holder


class Ability(Carried):
    kind = Kind.ABILITY

    @property
    def actor(self) -> Fighter:
        return self.holder

    @property
    def flags(self) -> frozenset[str]:
        return ABILITIES[self.id].flags

    @property
    def is_heard(self) -> bool:
        holder = self.holder
        if holder.is_ability_suppressed:
            return False
        use = self.battle.active_move
        is_ignored = use is not None and use.ignores_ability and use.user is not holder
        return not (is_ignored and "breakable" in self.flags)


class Item(Carried):
    kind = Kind.ITEM
    is_berry: ClassVar[bool] = False

    @property
    def actor(self) -> Fighter:
        return self.holder

    @property
    def is_heard(self) -> bool:
        return not self.holder.is_item_suppressed

    def on_eaten(self, eater: Fighter) -> None:
        """What a berry does, to its holder or to whoever else gets to eat it. [Eat]"""


class StatusEffect(Carried):
    kind = Kind.STATUS

    def start(self) -> None:
        """The status has just been inflicted."""


class Condition(Effect):
    """An effect that something starts, and that may run out."""

    #: In ends of turn, counting that of the turn in which it starts. None has no limit.
    duration: ClassVar[int | None] = None
    #: Where its turns are counted, if it has no `end_of_turn` to be counted with.
    expires_at: ClassVar[Residual] = Residual.USUAL
    turns_left: int | None = None
    source_uid: int | None = None

    @property
    def actor(self) -> Fighter | None:
        """Who started it."""
        return None if self.source_uid is None else self.battle.fighter(self.source_uid)

    @property
    def count(self) -> int:
        """How many times over it is in play, where it piles up."""
        return 1

    def can_start(self, cause: Cause) -> bool:
        return True

    def start(self, cause: Cause) -> None:
        """It has just come into play. [Start]"""

    def restart(self, cause: Cause) -> bool:
        """It is started while in play. Says whether that did anything. [Restart]"""
        return False


class Volatile(Condition, Carried):
    kind = Kind.VOLATILE
    #: The holder is in the air, underground or the like.
    hides_holder: ClassVar[bool] = False
    #: False where `turns_left` is renewed as it goes, and so would mislead a player.
    shows_turns: ClassVar[bool] = True
    #: It is still there when the holder comes back, unless the holder fainted.
    survives_exit: ClassVar[bool] = False


class SideCondition(Condition):
    kind = Kind.SIDE
    expires_at = Residual.SIDE_CONDITIONS
    #: Set where it waits on one position, as Wish does, rather than on the whole side.
    slot: int | None = None

    @property
    def side(self) -> Side:
        assert self.placed_side is not None
        return self.placed_side


class FieldCondition(Condition):
    kind = Kind.FIELD
    expires_at = Residual.FIELD_CONDITIONS


class TerrainCondition(FieldCondition):
    kind = Kind.TERRAIN
    duration = 5


class WeatherCondition(FieldCondition):
    kind = Kind.WEATHER
    duration: ClassVar[int | None] = 5
    #: What `battle.weather` answers while it is felt.
    counts_as: ClassVar[Weather | None] = None

    @property
    def is_heard(self) -> bool:
        return not self.battle.hooks.ask_everyone(Effect.suppresses_weather)


def _find_hooks(cls: type[Effect]) -> tuple[Hook, ...]:
    hooks = []
    for name, moment in MOMENTS.items():
        method = getattr(cls, name)
        if method is not moment:
            hears, rank = _listening(cls, name)
            if moment in PAIRED:
                moment, hears = PAIRED[moment], Hears.OTHER_END
            hooks.append(Hook(moment, method, hears, rank))
    if issubclass(cls, Condition) and cls.end_of_turn is Effect.end_of_turn:
        hooks.append(Hook(Effect.end_of_turn, Effect.end_of_turn, Hears.OWN, cls.expires_at.rank))
    return tuple(hooks)


def _listening(cls: type[Effect], name: str) -> Listening:
    """An override keeps the scope and order of the hook that it overrides."""
    methods = (vars(ancestor).get(name) for ancestor in cls.__mro__)
    return next((DECLARED[method] for method in methods if method in DECLARED), Listening())


class _Codec:
    def __init__(self, shape: type[object]) -> None:
        self.encode = BasicEncoder(shape).encode
        self.decode = BasicDecoder(shape).decode


_codec_for = cache(_Codec)


def _codecs(cls: type[Effect]) -> tuple[tuple[str, _Codec], ...]:
    if cls not in _CODECS:
        hints = get_type_hints(cls)
        _CODECS[cls] = tuple((field.name, _codec_for(hints[field.name])) for field in fields(cls))
    return _CODECS[cls]


_HOOKS: dict[type[Effect], tuple[Hook, ...]] = {}
_CODECS: dict[type[Effect], tuple[tuple[str, _Codec], ...]] = {}
