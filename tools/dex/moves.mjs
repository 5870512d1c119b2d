// Moves and abilities: their figures and flags, and whether data alone describes a move.
import { Dex, toID } from "@pkmn/dex";
import { Dex as Simulator } from "@pkmn/sim";
import { isReleased, SPECIES } from "./species.mjs";

// Fields that only a rule can honour.
const RULE_FIELDS = ["selfSwitch", "forceSwitch", "ohko", "smartTarget", "stealsBoosts"];
// Showdown singles these out by id, outside their own entries.
const SINGLED_OUT = new Set(["toxic", "chloroblast", "hydrosteam", "axekick"]);

const hasCode = (part) => Object.values(part ?? {}).some((value) => typeof value === "function");

function needsRule(move) {
  return (
    [move, move.self, ...(move.secondaries ?? [])].some(hasCode) ||
    RULE_FIELDS.some((field) => move[field]) ||
    Boolean(move.flags.cantusetwice) ||
    SINGLED_OUT.has(move.id)
  );
}

/** Null where the part changes nothing by data. */
function payload(part) {
  const fields = {
    stages: part?.boosts,
    heal: part?.heal,
    status: part?.status,
    volatile: toID(part?.volatileStatus),
    side_condition: toID(part?.sideCondition),
    slot_condition: toID(part?.slotCondition),
    field_condition: toID(part?.pseudoWeather),
    weather: toID(part?.weather),
    terrain: toID(part?.terrain),
  };
  const present = Object.entries(fields).filter(([, value]) => value);
  return present.length ? Object.fromEntries(present) : null;
}

const secondary = (part) => ({
  chance: part.chance ?? 100,
  on_target: payload(part),
  on_user: payload(part.self),
  has_rule: hasCode(part),
});

function strikes({ multihit = 1 }) {
  return Array.isArray(multihit) ? multihit : [multihit, multihit];
}

function moveRow(move) {
  return {
    id: move.id,
    name: move.name,
    type: toID(move.type),
    category: toID(move.category),
    power: move.basePower,
    accuracy: move.accuracy === true ? null : move.accuracy,
    pp: move.pp,
    takes_pp_ups: !move.noPPBoosts,
    priority: move.priority,
    target: move.target,
    flags: Object.keys(move.flags),
    needs_rule: needsRule(move),
    on_target: payload(move),
    on_user: payload(move.self),
    on_user_chance: move.self?.chance ?? 100,
    on_user_afterwards: payload(move.selfBoost),
    secondaries: (move.secondaries ?? []).map(secondary),
    strikes: strikes(move),
    checks_accuracy_each_strike: Boolean(move.multiaccuracy),
    drain: move.drain ?? null,
    recoil: move.recoil ?? null,
    fixed_damage: typeof move.damage === "number" ? move.damage : null,
    deals_level: move.damage === "level",
    critical_stage: (move.critRatio ?? 1) - 1,
    is_always_critical: Boolean(move.willCrit),
    attack_stat: move.overrideOffensiveStat ?? null,
    defense_stat: move.overrideDefensiveStat ?? null,
    uses_target_attack: move.overrideOffensivePokemon === "target",
    ignores_defense_stages: Boolean(move.ignoreDefensive),
    ignores_evasion: Boolean(move.ignoreEvasion),
    ignores_ability: Boolean(move.ignoreAbility),
    ignores_immunity: Boolean(move.ignoreImmunity),
    breaks_protection: Boolean(move.breaksProtect),
    self_destruct: move.selfdestruct || null,
    thaws_target: Boolean(move.thawsTarget),
    is_usable_asleep: Boolean(move.sleepUsable),
    tracks_target: Boolean(move.tracksTarget),
    calls_move: Boolean(move.callsMove),
    has_crash_damage: Boolean(move.hasCrashDamage),
    counts_for_sheer_force: Boolean(move.hasSheerForceBoost),
    is_one_hit_knockout: Boolean(move.ohko),
  };
}

/** Read from the simulator, because only its entries show which moves have code. */
export function moveTable() {
  const isKept = (move) => isReleased(move) && !move.isZ && !move.isMax && !move.realMove;
  const moves = Simulator.moves.all().filter(isKept);
  return Object.fromEntries(moves.map((move) => [move.id, moveRow(move)]));
}

export function abilityTable() {
  const names = new Set(SPECIES.flatMap((species) => Object.values(species.abilities)));
  const row = ({ id, name, flags }) => [id, { id, name, flags: Object.keys(flags) }];
  return Object.fromEntries([...names].sort().map((name) => row(Dex.abilities.get(name))));
}
