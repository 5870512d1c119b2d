"""Calls the hooks of the effects in play, which are kept indexed by moment."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from types import MethodType
from typing import TYPE_CHECKING, Concatenate, ParamSpec, TypeVar, cast

from games.pokerpg.engine.battle.events import Event, Kind
from games.pokerpg.engine.battle.hooks.amounts import Amount
from games.pokerpg.engine.battle.hooks.effect import Effect, Hook
from games.pokerpg.engine.battle.hooks.listening import IN_PLACE, Hears, Moment

if TYPE_CHECKING:
    from games.pokerpg.engine.battle.state.fighter import Fighter

P = ParamSpec("P")
R = TypeVar("R")
About = TypeVar("About")

_KIND_RANK = {kind: rank for rank, kind in enumerate(Kind)}
# Looking a member up on its enum is slow enough to show in a profile.
_OWN, _OTHER_END, _ALLIES, _FOES, _ANYONE = Hears


class Listener:
    __slots__ = ("call", "effect", "hears", "holder", "rank", "side", "tiebreak")

    def __init__(self, effect: Effect, hook: Hook) -> None:
        self.effect = effect
        self.call: Moment = MethodType(hook.method, effect)
        self.holder = effect.placed_holder
        self.side = effect.placed_side
        self.hears = hook.hears if self.side else _ANYONE
        self.rank = hook.rank
        self.tiebreak = (_KIND_RANK[effect.kind], effect.serial)

    def concerns(self, subject: Fighter, other: Fighter | None) -> bool:
        hears, holder = self.hears, self.holder
        if hears is _OWN:
            return holder is subject if holder else self.side is subject.side
        if hears is _OTHER_END:
            return other is not None and (holder is other if holder else self.side is other.side)
        if holder and not holder.pokemon.hp:
            return False
        return hears is _ANYONE or (self.side is subject.side) == (hears is _ALLIES)

    @property
    def is_live(self) -> bool:
        return self.effect.is_in_play and self.effect.is_heard

    def by_speed(self) -> tuple[int, int, tuple[int, int]]:
        return self.rank, -self.holder.speed if self.holder else 0, self.tiebreak

    def in_place(self) -> tuple[int, int, tuple[int, int]]:
        return self.rank, self.hears is not _OWN, self.tiebreak


class Hooks:
    """A moment is named by its method on `Effect`, and has a subject and maybe another party."""

    def __init__(self) -> None:
        self.index: dict[Moment, tuple[Listener, ...]] = {}

    def add(self, effect: Effect) -> None:
        effect.is_in_play = True
        for hook in effect.hooks():
            self.index[hook.moment] = (*self.index.get(hook.moment, ()), Listener(effect, hook))

    def remove(self, effect: Effect) -> None:
        effect.is_in_play = False
        for hook in effect.hooks():
            listeners = self.index.pop(hook.moment, ())
            if rest := tuple(each for each in listeners if each.effect is not effect):
                self.index[hook.moment] = rest

    def listeners(self, moment: Moment, subject: Fighter, other: Fighter | None) -> list[Listener]:
        found = [each for each in self.index.get(moment, ()) if each.concerns(subject, other)]
        if len(found) > 1:
            found.sort(key=Listener.in_place if moment in IN_PLACE else Listener.by_speed)
        return found

    def all_listeners(self, moment: Moment) -> Sequence[Listener]:
        found = self.index.get(moment, ())
        return sorted(found, key=Listener.by_speed) if len(found) > 1 else found

    def tell(
        self,
        moment: Callable[Concatenate[Effect, P], None],
        subject: Fighter,
        other: Fighter | None,
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        if moment in self.index:
            for listener in self.listeners(moment, subject, other):
                if listener.is_live:
                    listener.call(*args)

    def ask(
        self,
        moment: Callable[Concatenate[Effect, P], bool],
        subject: Fighter,
        other: Fighter | None,
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> Effect | None:
        """The first effect that says yes."""
        if moment in self.index:
            for listener in self.listeners(moment, subject, other):
                if listener.is_live and listener.call(*args):
                    return listener.effect
        return None

    def veto(
        self,
        moment: Callable[Concatenate[Effect, P], bool],
        subject: Fighter,
        other: Fighter | None,
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> bool:
        """Like `ask`, but an effect that says yes in silence gets the line named for the moment."""
        if moment in self.index:
            events: list[Event] = subject.battle.events
            for listener in self.listeners(moment, subject, other):
                told = len(events)
                if listener.is_live and listener.call(*args):
                    if len(events) == told:
                        listener.effect.announce(moment.__name__, subject, other)
                    return True
        return False

    def modified(
        self,
        moment: Callable[[Effect, About, Amount], None],
        subject: Fighter,
        other: Fighter | None,
        about: About,
        value: int,
    ) -> int:
        if moment not in self.index:
            return value
        amount = Amount(value)
        self.tell(moment, subject, other, about, amount)
        return amount.settle()

    def each(
        self, moment: Callable[Concatenate[Effect, P], R], subject: Fighter, other: Fighter | None
    ) -> Iterator[Callable[P, R]]:
        """The hooks themselves, for a caller that needs their answers."""
        if moment not in self.index:
            return iter(())
        listeners = self.listeners(moment, subject, other)
        return (cast("Callable[P, R]", each.call) for each in listeners if each.is_live)

    def tell_everyone(
        self, moment: Callable[Concatenate[Effect, P], None], /, *args: P.args, **kwargs: P.kwargs
    ) -> None:
        if moment in self.index:
            for listener in self.all_listeners(moment):
                if listener.is_live:
                    listener.call(*args)

    def ask_everyone(
        self, moment: Callable[Concatenate[Effect, P], bool], /, *args: P.args, **kwargs: P.kwargs
    ) -> Effect | None:
        if moment in self.index:
            for listener in self.all_listeners(moment):
                if listener.is_live and listener.call(*args):
                    return listener.effect
        return None
