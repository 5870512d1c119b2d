// Plays whole runs with no browser, through the same orders that the HUD gives.

import { Random } from "../../common/arcade/random";
import { activate } from "../flight/abilities";
import { depart, outfit, prepareFlight, step } from "../flight/flight";
import { distance } from "../flight/geometry";
import { type Flight, STEP } from "../flight/state";
import { type Balance, DEFENCES, type DefenceId, type StretchId } from "../rules/balance";
import { hasHardpoint, maxHull } from "../rules/figures";
import { type Order, place } from "../rules/orders";
import { choices, choose, leaveStation, type Run, startRun } from "../rules/run";
import { POSTS, type Strategy, type Wish } from "./strategies";

/** It acts about as often as a person does. */
const STEPS_PER_DECISION = Math.round(1 / STEP);
/** A fight with the cruiser that neither side can win counts as lost. */
const PATIENCE_SECONDS = 600;

export interface Leg {
  kind: StretchId;
  hullLost: number;
  scrap: number;
  wasFatal: boolean;
}

export function playRun(balance: Balance, strategy: Strategy, seed: number) {
  const run = startRun(balance, seed, DEFENCES);
  const dice = new Random(~seed);
  const legs: Leg[] = [];
  while (run.phase === "map") {
    choose(run, pickNode(run, strategy, dice));
    if (isAtStation(run)) {
      place(run, { type: "repair", hull: maxHull(run) });
      leaveStation(run);
    } else {
      legs.push(fly(prepareFlight(run), strategy));
    }
  }
  return { run, legs };
}

function isAtStation(run: Run): boolean {
  return run.phase === "station";
}

function pickNode(run: Run, { route }: Strategy, dice: Random): number {
  const kindAt = (place: number) => run.route[run.path.length]?.[place]?.kind;
  const places = dice.shuffled(choices(run));
  const isHurt = run.hull < maxHull(run) * 0.6;
  const station = places.find((place) => kindAt(place) === "station");
  if (isHurt && station !== undefined) return station;
  const stretches = places.filter((place) => place !== station);
  const favourites = route?.flatMap((kind) => stretches.filter((place) => kindAt(place) === kind));
  return favourites?.[0] ?? stretches[0] ?? station ?? 0;
}

function fly(flight: Flight, strategy: Strategy): Leg {
  const { run, kind } = flight;
  const suffered = () => Object.values(run.tally.suffered).reduce((sum, hull) => sum + hull);
  const before = { hull: suffered(), scrap: run.tally.scrap };
  shop(flight, strategy);
  if (strategy.rearranges) rearrange(flight);
  depart(flight);
  for (let steps = 1; run.phase === "flight" && flight.time < PATIENCE_SECONDS; steps++) {
    step(flight);
    if (steps % STEPS_PER_DECISION > 0) continue;
    flight.events.length = 0;
    shop(flight, strategy);
    shakeOffPursuers(flight);
  }
  return {
    kind,
    hullLost: suffered() - before.hull,
    scrap: run.tally.scrap - before.scrap,
    wasFatal: run.phase !== "map" && run.phase !== "won",
  };
}

function postsOf({ run, kind }: Flight) {
  return POSTS[kind].filter((at) => hasHardpoint(run, at));
}

function shop(flight: Flight, { wishes, forRocks }: Strategy): void {
  const hasRocks = flight.run.balance.stretches[flight.kind].rock_rate > 0;
  const list = (hasRocks && forRocks) || wishes;
  for (;;) {
    const order = nextOrder(flight, list);
    if (!order || outfit(flight, order)) return;
  }
}

/** The first wish that the ship does not yet meet, and has room for. */
function nextOrder(flight: Flight, wishes: readonly Wish[]): Order | undefined {
  const { mounts, upgrades } = flight.run;
  const posts = postsOf(flight);
  const wanted = new Map<Wish, number>();
  for (const wish of wishes) {
    const count = (wanted.get(wish) ?? 0) + 1;
    wanted.set(wish, count);
    if (wish === "levels") {
      const at = posts.find((post) => mounts[post] && mounts[post].level <= count);
      if (at) return { type: "improve", at };
    } else if (!isDefence(wish)) {
      if (upgrades[wish] < count) return { type: "fit", upgrade: wish };
    } else if (posts.filter((post) => mounts[post]?.defence === wish).length < count) {
      const at = posts.find((post) => !mounts[post]);
      if (at) return { type: "mount", at, defence: wish };
      // With no room for a laser, the gun at the best post makes way.
      if (wish === "laser") return { type: "mount", at: "bow", defence: wish };
    }
  }
  return undefined;
}

function isDefence(wish: Wish): wish is DefenceId {
  return DEFENCES.some((defence) => defence === wish);
}

/** The most useful defence goes to the most useful post, and so on down. */
function rearrange(flight: Flight): void {
  const { run } = flight;
  const posts = postsOf(flight);
  const worth = (at: (typeof posts)[number]) => {
    const mount = run.mounts[at];
    if (mount?.defence !== "laser") return mount?.spent ?? 0;
    return flight.kind === "belt" ? Number.MAX_VALUE : 1;
  };
  for (const [rank, to] of posts.entries()) {
    const at = posts.slice(rank).reduce((best, post) => (worth(post) > worth(best) ? post : best));
    if (at !== to) outfit(flight, { type: "move", at, to });
  }
}

function shakeOffPursuers(flight: Flight): void {
  const close = flight.vessels.filter(
    (vessel) => vessel.x < -2 && distance(vessel, flight.ship) < 10,
  );
  if (close.length >= 3 && !activate(flight, "debris")) activate(flight, "afterburner");
}
