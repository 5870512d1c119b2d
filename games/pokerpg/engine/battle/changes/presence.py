"""Taking the field, leaving it and fainting, and who has won by it."""

from games.pokerpg.engine.battle.changes.identity import (
    own_ability,
    replace_ability,
    set_max_hp,
    take_shape,
)
from games.pokerpg.engine.battle.changes.statuses import TRAPPING, is_immune_by_type, match_status
from games.pokerpg.engine.battle.events import Entered, Fainted, Kind, Left
from games.pokerpg.engine.battle.hooks.effect import Cause, Effect, GameRule
from games.pokerpg.engine.battle.state.battle import Battle, Outcome, Role, Side
from games.pokerpg.engine.battle.state.fighter import (
    Exit,
    Fighter,
    Presence,
    Stint,
    TurnRecord,
    no_stages,
)
from games.pokerpg.engine.dex.stats import Stat

EXITS = GameRule("exits")
_TOP_SPEED = 10_000


def update_speeds(battle: Battle) -> None:
    for fighter in battle.fielded:
        speed = min(fighter.effective_speed, _TOP_SPEED)
        if battle.hooks.ask(Effect.reverses_speed, fighter, None, fighter):
            speed = _TOP_SPEED - speed
        fighter.speed = speed


def place(fighter: Fighter, slot: int) -> None:
    """Put it on the field. `welcome` then lets effects act on it."""
    fighter.presence = Presence.FIELDED
    fighter.slot = slot
    fighter.side.line_up()
    hooks = fighter.battle.hooks
    for effect in fighter.effects:
        hooks.add(effect)
    hooks.tell(Effect.before_entry, fighter, None, fighter)


def welcome(battle: Battle, newcomers: list[Fighter]) -> None:
    """Hazards and entry abilities, for all who came in together."""
    update_speeds(battle)
    hooks = battle.hooks
    calls = [
        (listener, fighter, arguments)
        for fighter in newcomers
        for moment, arguments in ((Effect.on_entry, (fighter,)), (Effect.on_start, ()))
        for listener in hooks.listeners(moment, fighter, None)
        if arguments or listener.effect.kind in (Kind.ABILITY, Kind.ITEM)
    ]
    calls.sort(key=lambda call: (call[0].rank, -call[1].speed, call[0].tiebreak))
    for listener, fighter, arguments in calls:
        if fighter.is_standing and listener.is_live and not battle.outcome:
            listener.call(*arguments)
            settle_faints(battle)
    hooks.tell_everyone(Effect.on_update)


def fill_slots(battle: Battle) -> None:
    """Those who stepped away come back, and reserves take the places left empty."""
    while not battle.outcome:
        newcomers = [fighter for side in battle.sides for fighter in _fill_side(side)]
        if not newcomers:
            return
        welcome(battle, newcomers)


def _fill_side(side: Side) -> list[Fighter]:
    if len(side.fielded) in (side.slots, len(side.fighters)):
        return []
    away = [fighter for fighter in side.fighters if fighter.presence is Presence.AWAY]
    taken = [fighter.slot for fighter in side.fielded + away]
    free = [slot for slot in range(side.slots) if slot not in taken]
    coming = [(fighter, fighter.slot or 0) for fighter in away]
    coming += zip(side.reserves, free, strict=False)
    for fighter, slot in coming:
        _send_in(fighter, slot)
    return [fighter for fighter, _ in coming]


def _send_in(fighter: Fighter, slot: int) -> None:
    place(fighter, slot)
    fighter.battle.events.append(Entered(fighter.portrait))


def trapper_of(fighter: Fighter) -> Effect | None:
    if is_immune_by_type(fighter, TRAPPING):
        return None
    return fighter.battle.hooks.ask(Effect.traps, fighter, None, fighter)


def can_step_out(fighter: Fighter) -> bool:
    """A hunter's Pokémon needs a reserve to trade with; a player's, an ally on the field."""
    if fighter.side.role is Role.HUNTER:
        return bool(fighter.side.reserves)
    return fighter.side.role is Role.PLAYER and bool(fighter.allies)


def step_out(fighter: Fighter) -> bool:
    """Have it leave of its own accord when the present action ends."""
    if not fighter.is_standing or not can_step_out(fighter):
        return False
    fighter.leaving = Exit.STEPS_OUT
    return True


def can_be_driven_out(fighter: Fighter) -> bool:
    side, battle = fighter.side, fighter.battle
    has_nowhere_to_go = not side.reserves if side.role is Role.HUNTER else not battle.rules.can_flee
    return fighter.is_standing and not side.role.is_boss and not has_nowhere_to_go


def drive_out(fighter: Fighter, cause: Cause) -> bool:
    """Have it forced off the field when the present action ends."""
    if not can_be_driven_out(fighter):
        return False
    if fighter.battle.hooks.veto(Effect.holds_ground, fighter, cause.actor, fighter):
        return False
    fighter.leaving = Exit.DRIVEN_OUT
    return True


def settle_exits(battle: Battle) -> None:
    for fighter in battle.fielded:
        how, fighter.leaving = fighter.leaving, None
        if not how or not fighter.is_standing or battle.outcome:
            continue
        if how is Exit.STEPS_OUT and not can_step_out(fighter):
            continue
        reserves = fighter.side.reserves
        if fighter.side.role is not Role.HUNTER:
            EXITS.announce(how.value, fighter)
            withdraw(fighter, Presence.AWAY if how is Exit.STEPS_OUT else Presence.GONE)
        elif reserves:
            switch(fighter, reserves[0] if how is Exit.STEPS_OUT else battle.luck.pick(reserves))


def switch(fighter: Fighter, reserve: Fighter) -> None:
    EXITS.announce("recalled", fighter)
    withdraw(fighter, Presence.RESERVE)
    _send_in(reserve, fighter.slot or 0)
    welcome(fighter.battle, [reserve])


def withdraw(fighter: Fighter, to: Presence) -> None:
    battle = fighter.battle
    battle.hooks.tell(Effect.on_exit, fighter, None, fighter)
    battle.events.append(Left(fighter.uid))
    _clear_away(fighter, to)
    judge(battle)


def settle_faints(battle: Battle, *, may_end: bool = True) -> None:
    """Take off the field those who have reached 0 HP."""
    count = len(battle.faint_queue)
    if not count:
        return
    while battle.faint_queue:
        faint = battle.faint_queue.pop(0)
        fallen, source = faint.target, faint.source
        fallen.side.faints += 1
        fallen.side.last_faint_turn = battle.turn
        battle.events.append(
            Fainted(fallen.uid, source.uid if source else None, faint.cause.credit)
        )
        battle.hooks.tell(Effect.on_faint, fallen, source, faint)
        _clear_away(fallen, Presence.FAINTED)
        fallen.pokemon.status = None
        match_status(fallen)
    if may_end:
        judge(battle)
    if source and not battle.outcome:
        battle.hooks.tell(Effect.after_knockout, source, fallen, faint, count)


def judge(battle: Battle) -> None:
    """Decide the outcome, if there is one. With nobody left on either side, ours has lost."""
    if battle.outcome:
        return
    if battle.ours.is_beaten:
        has_escaped = any(fighter.is_sitting_out for fighter in battle.ours.fighters)
        battle.outcome = Outcome.FLED if has_escaped else Outcome.LOST
    elif battle.theirs.is_beaten:
        battle.outcome = Outcome.WON if battle.theirs.faints else Outcome.FOE_LEFT


def _clear_away(fighter: Fighter, to: Presence) -> None:
    battle, has_fainted = fighter.battle, to is Presence.FAINTED
    fighter.ability.on_end()
    if fighter.held:
        fighter.held.on_end()
    for effect in fighter.effects:
        battle.hooks.remove(effect)
    fighter.presence = to
    fighter.side.line_up()
    battle.queue = [use for use in battle.queue if use.user is not fighter]
    lasting = () if has_fainted else fighter.volatiles.values()
    fighter.volatiles = {each.id: each for each in lasting if each.survives_exit}
    fighter.stages = no_stages()
    fighter.copied_moves = []
    fighter.is_transformed = False
    fighter.disguised_as = fighter.leaving = None
    fighter.stint, fighter.this_turn = Stint(), TurnRecord()
    if has_fainted:
        fighter.lasting_form = fighter.tera_type = None
    fighter.bulk = 1
    take_shape(fighter, fighter.lasting_form or fighter.pokemon.species_id)
    set_max_hp(fighter, fighter.stats[Stat.HP])
    replace_ability(fighter, own_ability(fighter))
