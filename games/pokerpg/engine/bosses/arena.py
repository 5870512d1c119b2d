"""A fight in the Arena: one player, up to three of the Hall of Fame, and the week's boss."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, cast

from games.pokerpg.engine.battle import api as battles
from games.pokerpg.engine.battle.api import Action, Battle, Event, Fighter, Outcome, Tier
from games.pokerpg.engine.battle.bosses.raid_items import RAID_ITEMS
from games.pokerpg.engine.battle.items.keystones import BATTLE_BOND
from games.pokerpg.engine.bosses.boss import Boss
from games.pokerpg.engine.bosses.raid import start_raid
from games.pokerpg.engine.bosses.supplies import WEARABLE, Supply, is_aimed
from games.pokerpg.engine.codec import decode, encode
from games.pokerpg.engine.content import Content
from games.pokerpg.engine.dice import Dice
from games.pokerpg.engine.journey.commands import Fight, SwapMoves, UseItem
from games.pokerpg.engine.journey.rules.fighting import ways_to_use
from games.pokerpg.engine.journey.rules.reordering import swap_moves, swaps_among_choices
from games.pokerpg.engine.journey.saves import UnreadableSaveError
from games.pokerpg.engine.narration import bosses as words
from games.pokerpg.engine.narration.journey import item_words, refusals
from games.pokerpg.engine.pokemon import Pokemon
from games.pokerpg.engine.refusal import Refusal
from games.pokerpg.engine.views.beats import Beat, Decided, Line, Tone

FORMAT = 1
MOST_IN_A_TEAM = 3
LOG_LINES = 60


@dataclass(frozen=True, slots=True, kw_only=True)
class TakeBack:
    """Choose again for the Pokémon before this one."""

    kind: Literal["take_back"] = "take_back"


@dataclass(frozen=True, slots=True, kw_only=True)
class GiveUp:
    kind: Literal["give_up"] = "give_up"


ArenaCommand = Fight | UseItem | SwapMoves | TakeBack | GiveUp


@dataclass(slots=True, kw_only=True)
class Bout:
    boss: Boss
    week: int
    battle: Battle
    dice: Dice
    #: For those on the field, in order. The turn is played when the last has one.
    orders: list[Fight | UseItem] = field(default_factory=list)
    #: By uid, the held items that came from the account's stock.
    lent: dict[int, str] = field(default_factory=dict)
    log: list[Line] = field(default_factory=list)

    @property
    def chooser(self) -> Fighter | None:
        return None if self.battle.outcome else self.battle.ours.standing[len(self.orders)]

    def supply(self, use: UseItem) -> Supply:
        return Supply(use.item, use.target, [each.uid for each in self.battle.ours.fighters])


@dataclass(slots=True)
class Round:
    """What a command made happen, and the items that it took from the account."""

    beats: list[Beat] = field(default_factory=list)
    spent: Counter[str] = field(default_factory=Counter)


def equipment_refusal(items: Iterable[str | None], stock: Mapping[str, int]) -> str | None:
    wanted = Counter(item for item in items if item)
    has_all = all(item in WEARABLE and stock.get(item, 0) >= wanted[item] for item in wanted)
    return None if has_all else words.NOT_TO_HOLD


def line_up(
    picks: Sequence[tuple[Pokemon, str | None]], stock: Mapping[str, int]
) -> tuple[list[Pokemon], dict[int, str]]:
    """One player's team, each with the item chosen for it or else its own; and what was lent."""
    if not 1 <= len(picks) <= MOST_IN_A_TEAM:
        raise Refusal(words.team_size(MOST_IN_A_TEAM))
    if reason := equipment_refusal((item for _, item in picks), stock):
        raise Refusal(reason)
    numbered = list(enumerate(picks, start=1))
    team = [replace(famer, uid=uid, item=item or famer.item) for uid, (famer, item) in numbered]
    return team, {uid: item for uid, (_, item) in numbered if item}


def used_up(battle: Battle, lent: Mapping[int, str]) -> Counter[str]:
    """Of the held items that were lent, once the battle is finished."""
    return Counter(item for uid, item in lent.items() if battle.fighter(uid).item != item)


def open_bout(
    boss: Boss, week: int, team: list[Pokemon], lent: dict[int, str], dice: Dice
) -> tuple[Bout, list[Beat]]:
    battle, opening = start_raid(boss, MOST_IN_A_TEAM + 1, [team], dice)
    for fighter in battle.ours.fighters:
        fighter.spent.append(BATTLE_BOND)
    bout = Bout(boss=boss, week=week, battle=battle, dice=dice, lent=lent)
    beats = [Beat(Line(words.appears(boss), Tone.HEADING)), *_told(battle, opening)]
    note(bout, beats)
    return bout, beats


def refusal_of(bout: Bout, command: ArenaCommand, stock: Mapping[str, int]) -> str | None:
    battle, chooser = bout.battle, bout.chooser
    if chooser is None:
        return words.FIGHT_IS_OVER
    match command:
        case Fight():
            choices = battles.move_choices(battle, chooser.uid)
            choice = next((each for each in choices if each.move.id == command.move), None)
            if choice is None:
                return refusals.UNKNOWN_MOVE
            return choice.refusal if command in ways_to_use(choice) else refusals.BAD_TARGET
        case UseItem(item=item):
            ordered = sum(isinstance(each, UseItem) and each.item == item for each in bout.orders)
            if stock.get(item, 0) <= ordered:
                return refusals.NOT_IN_BAG
            if ordered and item in RAID_ITEMS:
                return words.ALREADY_ORDERED
            return battles.lock_refusal(battle, chooser.uid) or bout.supply(command).refusal(battle)
        case SwapMoves():
            return None if command in swaps_among_choices(chooser) else item_words.NO_SUCH_MOVE_SLOT
        case TakeBack():
            return None if bout.orders else words.NOTHING_TO_TAKE_BACK
    return None


def play(bout: Bout, command: ArenaCommand, stock: Mapping[str, int], content: Content) -> Round:
    """Changes the bout in place, unless it refuses."""
    if reason := refusal_of(bout, command, stock):
        raise Refusal(reason)
    battle, played = bout.battle, Round()
    if isinstance(command, TakeBack):
        bout.orders.pop()
    elif isinstance(command, SwapMoves):
        fighter = battle.fighter(command.target)
        swap_moves(fighter.pokemon, fighter, command.position)
    elif isinstance(command, GiveUp):
        battle.outcome, bout.orders = Outcome.LOST, []
    else:
        bout.orders.append(command)
        if len(bout.orders) == len(battle.ours.standing):
            _play_turn(bout, played, stock, content)
    if battle.outcome:
        played.beats += _told(battle, battles.finish(battle))
        played.spent += used_up(battle, bout.lent)
        has_won = battle.outcome is Outcome.WON
        verdict = words.verdict(bout.boss.name, has_won=has_won)
        played.beats.append(Beat(verdict, Decided(has_won=has_won)))
    note(bout, played.beats)
    return played


def note(bout: Bout, beats: Sequence[Beat]) -> None:
    bout.log = [*bout.log, *(beat.line for beat in beats if beat.line)][-LOG_LINES:]


def _play_turn(bout: Bout, played: Round, stock: Mapping[str, int], content: Content) -> None:
    battle = bout.battle

    def action_of(order: Fight | UseItem) -> Action:
        if isinstance(order, Fight):
            return battles.UseMove(order.move, order.target)
        supply, name = bout.supply(order), content.item_by_id[order.item].name

        def act(turn: battles.Intervention) -> None:
            if supply.refusal(battle) or stock.get(supply.item, 0) <= played.spent[supply.item]:
                turn.emit([Beat(Line(words.kept(name)))])
                return
            target = battle.fighter(supply.target).pokemon.name if is_aimed(supply.item) else None
            turn.emit([Beat(Line(words.used(name, target)))])
            played.spent[supply.item] += 1
            supply.use(turn)

        return battles.Intervene(act)

    ordered = zip(battle.ours.standing, bout.orders, strict=True)
    actions = {fighter.uid: action_of(order) for fighter, order in ordered}
    for boss in battle.theirs.standing:
        actions[boss.uid] = battles.choose_action(battle, boss.uid, Tier.BOSS, bout.dice)
    bout.orders = []
    played.beats += _told(battle, battles.play_turn(battle, actions, bout.dice))


def _told(battle: Battle, events: list[Event]) -> list[Beat]:
    return battles.narrate(events, battle, battle.ours, lambda told: cast(list[Beat], told))


def dump(bout: Bout) -> dict[str, object]:
    return {"format": FORMAT, "bout": encode(bout, Bout)}


def load(stored: dict[str, object]) -> Bout:
    if stored.get("format") != FORMAT:
        raise UnreadableSaveError(f"unknown Arena format: {stored.get('format')!r}")
    return decode(stored["bout"], Bout)
