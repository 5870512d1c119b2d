"""The shape of a room's mode: all that differs from one kind of fight to another."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import ClassVar

from games.pokerpg.engine.battle.api import Action, Battle, Earned, Role, Rules, Side, Team
from games.pokerpg.engine.bosses.boss import Boss
from games.pokerpg.engine.content import Biome
from games.pokerpg.engine.journey.lending.changes import Opponent, Victory
from games.pokerpg.engine.narration import room as words
from games.pokerpg.engine.pokemon import Pokemon
from games.pokerpg.engine.room.state import Combatant, Member, Room
from games.pokerpg.engine.room.table import Table
from games.pokerpg.engine.views.basics import Tag
from games.pokerpg.engine.views.room import Source, Verdict


@dataclass(frozen=True, slots=True, kw_only=True)
class Matchup:
    theirs: Team
    rules: Rules
    biome: Biome
    stake: Victory | None = None
    #: In place of the lobby's.
    title: str | None = None
    #: Runs before any ability or item acts.
    prepare: Callable[[Battle], None] | None = None


class Format(ABC):
    tag: ClassVar[Tag]
    sources: ClassVar[tuple[Source, ...]] = tuple(Source)
    #: With teams, team B is the battle's other side.
    has_squads: ClassVar[bool] = False
    #: The host's choices. An empty one is not shown.
    opponents: ClassVar[Mapping[Opponent, Tag]] = {}
    balances: ClassVar[Mapping[bool, Tag]] = {}
    has_size: ClassVar[bool] = True
    #: The preparation shop is open, and its held items may be worn.
    has_shop: ClassVar[bool] = False
    #: Whoever faints gets up rested afterwards, in any journey.
    spares_the_fallen: ClassVar[bool] = False

    @abstractmethod
    def title(self, room: Room) -> str: ...

    @abstractmethod
    def refusal(self, table: Table) -> str | None:
        """Why the fight cannot start, even with everyone ready."""

    @abstractmethod
    def matchup(self, table: Table, ours: list[Pokemon], theirs: list[Pokemon]) -> Matchup:
        """The players' copies may still be changed. A foe takes its uid from `take_serial`."""

    @abstractmethod
    def closing_line(self, winner: Side | None) -> str: ...

    def hindrance(self, table: Table, member: Member) -> str | None:
        """Why this member cannot take part, with what they brought."""
        return None

    def boss(self, table: Table) -> Boss | None:
        """The weekly one, if that is the foe."""
        return None

    def level_of(self, room: Room, member: Member, pokemon: Pokemon) -> int:
        return pokemon.level

    def is_for_real(self, room: Room, member: Member) -> bool:
        """Whether wounds and gains go back to the member's journey."""
        return False

    def stakes(self, room: Room, member: Member) -> str:
        return words.FRIENDLY if member.loan else words.BORROWED

    def gimmicks(self, member: Member) -> Earned:
        return Earned()

    def arm(self, table: Table, battle: Battle) -> None:  # noqa: B027 (optional)
        """Once the battle exists, before its first turn."""

    def foe_actions(self, table: Table) -> dict[int, Action]:
        return {}

    def bag(self, table: Table, combatant: Combatant) -> Mapping[str, int]:
        roster = table.room.member(combatant.seat).roster
        return Counter(roster.bag if roster else {}) - Counter(combatant.used_items)

    def spend(self, table: Table, combatant: Combatant, item: str) -> bool:
        """Takes one from the bag, unless it has run out."""
        combatant.used_items.append(item)
        return True

    def settle(self, table: Table, combatant: Combatant, verdict: Verdict) -> None:  # noqa: B027
        """Once for each combatant, as they leave the fight or it ends."""

    def lineup(self, room: Room, member: Member) -> list[Pokemon]:
        """Where wounds are real, the fainted stay out."""
        brought = member.roster.pokemon if member.roster else []
        if self.is_for_real(room, member):
            brought = [pokemon for pokemon in brought if not pokemon.is_fainted]
        return brought[: room.settings.size]


def players_team(pokemon: list[Pokemon]) -> Team:
    return Team(pokemon, fielded=len(pokemon), role=Role.PLAYER)
