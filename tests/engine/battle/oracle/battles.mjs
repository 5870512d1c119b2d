// Prints random battles as JSON Lines, each with the outcome that Pokémon Showdown's simulator
// (npm: @pkmn/sim) gives under the fixed-luck policy in docs/pokerpg/battle.md.
// Usage:
//   node battles.mjs [--count 200] [--seed 1] [--per-side 1|2] [--turns 6]
//   node battles.mjs --pool < pool.json            (draws only from {moves, abilities, items, focus})
//   node battles.mjs --solve < scenarios.jsonl     (adds the outcome to battles you wrote)
//   node battles.mjs --time < scenarios.jsonl      (prints Showdown's turns per CPU-second on them)
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { Battle, Dex } from "@pkmn/sim";

const STATS = ["hp", "atk", "def", "spa", "spd", "spe"];
const HELD_ITEMS =
  `leftovers blacksludge shellbell lifeorb muscleband wiseglasses expertbelt focussash
  rockyhelmet assaultvest oranberry sitrusberry lumberry flameorb toxicorb quickclaw choiceband
  choicespecs choicescarf ironball eviolite airballoon weaknesspolicy scopelens whiteherb mentalherb
  powerherb kingsrock razorfang razorclaw metalcoat occaberry passhoberry wacanberry rindoberry
  yacheberry chopleberry kebiaberry shucaberry cobaberry payapaberry tangaberry chartiberry kasibberry
  habanberry colburberry babiriberry roseliberry`.split(/\s+/);
// These depend on switching, on aiming at a partner or on life outside battle: this game has its own rules.
const OWN_RULES = new Set(
  `regenerator naturalcure wimpout emergencyexit zerotohero commander pickup
  illusion healingwish lunardance revivalblessing pursuit assist beatup allyswitch healpulse
  floralhealing decorate acupressure`.split(/\s+/),
);
const TIMED_CONDITIONS = new Set(["slp", "confusion", "partiallytrapped", "lockedmove"]);

class NeedsLuck extends Error {}

const isReal = (entry) =>
  !entry.isNonstandard || ["Past", "Unobtainable"].includes(entry.isNonstandard);

function makeRandom(seed) {
  let state = seed >>> 0;
  const below = (n) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * n);
  };
  return { below, pick: (list) => list[below(list.length)] };
}

const SPECIES = Dex.species.all().filter((species) => {
  const isRegional = /^(Alola|Galar|Hisui)$/.test(species.forme);
  return (
    species.num >= 1 && species.num <= 1025 && isReal(species) && (!species.forme || isRegional)
  );
});

function isComparable(id) {
  const move = Dex.moves.get(id);
  return (
    isReal(move) &&
    !move.selfSwitch &&
    !move.forceSwitch &&
    !OWN_RULES.has(id) &&
    id !== "hiddenpower"
  );
}

const movePool = (species) =>
  Object.keys(Dex.species.getLearnsetData(species.id).learnset ?? {}).filter(isComparable);

/** Swaps what the pool lacks for what it has, and half the time works in something from its focus. */
function withinPool(random, pokemon, { moves, abilities, items, focus = [] }) {
  const kept = (id, allowed) => (allowed.includes(id) ? id : random.pick(allowed));
  const usable = movePool(Dex.species.get(pokemon.species)).filter((id) => moves.includes(id));
  const fitted = {
    ...pokemon,
    ability: kept(
      pokemon.ability,
      abilities.filter((id) => !OWN_RULES.has(id)),
    ),
    item:
      pokemon.item &&
      kept(
        pokemon.item,
        items.filter((id) => HELD_ITEMS.includes(id)),
      ),
    moves: pokemon.moves.map((id) => kept(id, usable.length ? usable : ["tackle"])),
  };
  if (focus.length && random.below(2)) {
    const id = random.pick(focus);
    if (abilities.includes(id)) fitted.ability = id;
    else if (items.includes(id)) fitted.item = id;
    else if (Dex.species.get(id).exists) return randomPokemon(random, pokemon.level, id);
    else fitted.moves[0] = id;
  }
  return { ...fitted, moves: [...new Set(fitted.moves)] };
}

function randomPokemon(random, level, speciesId) {
  const species = speciesId ? Dex.species.get(speciesId) : random.pick(SPECIES);
  const abilities = Object.values(species.abilities)
    .map((name) => Dex.toID(name))
    .filter((id) => !OWN_RULES.has(id));
  const pool = movePool(species.battleOnly ? Dex.species.get(species.baseSpecies) : species);
  if (!abilities.length || !pool.length) return randomPokemon(random, level);
  return {
    species: species.id,
    level,
    gender: species.gender || random.pick(["M", "F"]),
    nature: random.pick(Dex.natures.all()).id,
    ability: random.pick(abilities),
    item: random.below(3) ? random.pick(HELD_ITEMS) : null,
    friendship: 255,
    ivs: STATS.map(() => random.below(32)),
    evs: STATS.map((stat) => (stat === "hp" ? 252 : 4 * random.below(13))),
    moves: [...new Set([0, 1, 2, 3].map(() => random.pick(pool)))],
  };
}

function asShowdownSet(pokemon) {
  const byStat = (values) => Object.fromEntries(STATS.map((stat, i) => [stat, values[i]]));
  return {
    ...pokemon,
    item: pokemon.item ?? "",
    happiness: pokemon.friendship,
    ivs: byStat(pokemon.ivs),
    evs: byStat(pokemon.evs),
  };
}

function fixLuck(battle, note = () => {}) {
  const noted = (draw) => {
    note(draw);
    return draw;
  };
  const calledFrom = (pattern) => pattern.test(new Error().stack.split("\n")[3]);
  battle.randomizer = (damage) => damage;
  battle.randomChance = (hits, outOf) =>
    noted(hits >= outOf || (outOf === 100 && calledFrom(/hitStep/)));
  battle.random = (low, high) => {
    if (high !== undefined && TIMED_CONDITIONS.has(battle.effect.id)) return noted(low);
    if (high !== undefined && calledFrom(/insertChoice/)) return noted(low);
    if (low === 100 && (calledFrom(/secondaries|selfDrops/) || battle.effect.id === "effectspore"))
      return noted(99);
    throw new NeedsLuck();
  };
  battle.sample = (options) => {
    if (new Set(options).size === 1 || calledFrom(/hitStepMoveHitLoop/)) return options[0];
    // Spread and side moves draw a nominal target that changes nothing.
    if (/getRandomTarget/.test(new Error().stack) && !battle.hasRandomTargetMove) return options[0];
    throw new NeedsLuck();
  };
  battle.prng.shuffle = () => {};
}

function refuseSpeedTies(battle) {
  const sortBySpeed = battle.speedSort.bind(battle);
  battle.speedSort = (...args) => {
    const speeds = battle.getAllActive().map((pokemon) => pokemon.speed);
    if (new Set(speeds).size < speeds.length) throw new NeedsLuck();
    return sortBySpeed(...args);
  };
}

const slotOf = (pokemon) => `${"ab"[pokemon.side.n]}${pokemon.position + 1}`;
const requestOf = (pokemon) => pokemon.side.activeRequest.active[pokemon.position];

// Picks a legal move and target; a Pokémon that is locked in gets no action.
function randomAction(random, pokemon) {
  if (pokemon.getLockedMove()) return [];
  const option = random.pick(requestOf(pokemon).moves.filter((move) => !move.disabled));
  if (!option) throw new NeedsLuck();
  const action = { by: slotOf(pokemon), move: option.id };
  if (pokemon.side.active.length === 1 || !pokemon.battle.actions.targetTypeChoices(option.target))
    return action;
  const target = option.target.startsWith("adjacentAlly")
    ? pokemon.allies()[0]
    : random.pick(pokemon.foes());
  return { ...action, target: slotOf(target) };
}

function asShowdownChoice(pokemon, actions) {
  const action = actions.find(({ by }) => by === slotOf(pokemon));
  if (!action) return "move 1";
  const move = Dex.moves.get(action.move);
  const isGroup = pokemon.side.active.length > 1;
  if (isGroup && (move.target === "randomNormal" || move.callsMove))
    pokemon.battle.hasRandomTargetMove = true;
  const target = pokemon.battle.getAllActive().find((other) => slotOf(other) === action.target);
  return target ? `move ${move.id} ${pokemon.getLocOf(target)}` : `move ${move.id}`;
}

function outcome(battle, everyone) {
  const fainted = everyone.filter((pokemon) => pokemon.hp === 0).map(slotOf);
  if (fainted.length) return { fainted };
  const stateOf = (pokemon) => ({
    hp: pokemon.hp,
    status: pokemon.status || null,
    stages: Object.fromEntries(Object.entries(pokemon.boosts).filter(([, stage]) => stage)),
  });
  return {
    pokemon: Object.fromEntries(everyone.map((pokemon) => [slotOf(pokemon), stateOf(pokemon)])),
    weather: battle.field.weather || null,
    terrain: battle.field.terrain || null,
  };
}

// `actionsFor(turnIndex, everyone)` gives a turn's actions, or nothing to stop.
function play(a, b, actionsFor, { setLuck = fixLuck, mayTie = false } = {}) {
  const battle = new Battle({
    formatid: a.length === 1 ? "gen9customgame" : "gen9doublescustomgame",
  });
  // The custom format lifts the games' 16-bit truncation; the real games keep it.
  battle.trunc = Dex.trunc;
  setLuck(battle);
  battle.setPlayer("p1", { team: a.map(asShowdownSet) });
  battle.setPlayer("p2", { team: b.map(asShowdownSet) });
  if (!mayTie) refuseSpeedTies(battle);
  battle.makeChoices("default", "default");
  const everyone = battle.getAllActive();
  const turns = [];
  const expect = [];
  while (!expect.at(-1)?.fainted) {
    const actions = actionsFor(turns.length, everyone);
    if (!actions) break;
    for (const side of battle.sides) {
      const choice = side.active.map((pokemon) => asShowdownChoice(pokemon, actions)).join(", ");
      if (!side.choose(choice)) throw new NeedsLuck(side.choice.error);
    }
    battle.commitChoices();
    turns.push(actions);
    expect.push(outcome(battle, everyone));
  }
  return { a, b, turns, expect };
}

function printRandomBattles(count, seed, perSide, maxTurns, pool) {
  const random = makeRandom(Math.imul(seed, 2654435761));
  const actionsFor = (turn, everyone) =>
    turn < maxTurns && everyone.flatMap((pokemon) => randomAction(random, pokemon));
  const entrant = (level) =>
    pool ? withinPool(random, randomPokemon(random, level), pool) : randomPokemon(random, level);
  for (let printed = 0; printed < count; ) {
    const level = random.pick([5, 20, 50, 100]);
    const [a, b] = [0, 1].map(() => Array.from({ length: perSide }, () => entrant(level)));
    try {
      console.log(JSON.stringify(play(a, b, actionsFor)));
      printed += 1;
    } catch (error) {
      if (!(error instanceof NeedsLuck)) throw error;
    }
  }
}

function printSolvedBattles(lines) {
  for (const { a, b, turns } of lines.map((line) => JSON.parse(line))) {
    console.log(JSON.stringify(play(a, b, (turn) => turns[turn])));
  }
}

// Fixed luck reads stack traces, which is slow. So that Showdown is not charged for it, a first
// pass notes each draw, and the later ones only play the notes back.
function printSpeed(lines) {
  const battles = lines.map((line) => ({ line, draws: [] }));
  const pass = (setLuck) =>
    battles.reduce((total, { line, draws }) => {
      const { a, b, turns } = JSON.parse(line);
      const options = { setLuck: (battle) => setLuck(battle, draws), mayTie: true };
      return total + play(a, b, (turn) => turns[turn], options).expect.length;
    }, 0);
  const replay = (battle, draws) => {
    let next = 0;
    fixLuck(battle);
    battle.random = battle.randomChance = () => draws[next++];
    battle.sample = (options) => options[0];
  };
  pass((battle, draws) => fixLuck(battle, (draw) => draws.push(draw)));
  pass(replay);
  const started = process.cpuUsage();
  const turns = pass(replay);
  const { user, system } = process.cpuUsage(started);
  console.log(turns / ((user + system) / 1e6));
}

const number = (fallback) => ({ type: "string", default: String(fallback) });
const { values } = parseArgs({
  options: {
    count: number(200),
    seed: number(1),
    "per-side": number(1),
    turns: number(6),
    solve: { type: "boolean" },
    time: { type: "boolean" },
    pool: { type: "boolean" },
  },
});
const inputLines = () => readFileSync(0, "utf8").trim().split("\n");
if (values.solve) printSolvedBattles(inputLines());
else if (values.time) printSpeed(inputLines());
else
  printRandomBattles(
    ...["count", "seed", "per-side", "turns"].map((name) => Number(values[name])),
    values.pool && JSON.parse(readFileSync(0, "utf8")),
  );
