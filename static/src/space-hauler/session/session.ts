// A visit to the page: the run being played, what the player has in hand, and what they can do.

import { freshSeed } from "../../common/arcade/random";
import { activate } from "../flight/abilities";
import { depart, outfit, prepareFlight, step } from "../flight/flight";
import { hardpointPosition } from "../flight/geometry";
import { type Flight, STEP } from "../flight/state";
import type { AbilityId, Balance, DefenceId, HardpointId } from "../rules/balance";
import { hasHardpoint } from "../rules/figures";
import type { Order } from "../rules/orders";
import { choose, leaveStation, type Run, startRun } from "../rules/run";
import type { Effects } from "../scene/effects";
import type { Focus } from "../scene/guides";
import { ABOUT, REFUSALS, TEXTS } from "../texts";
import { Hints } from "./hints";
import { Saves } from "./saves";
import { startShowreel } from "./showreel";
import { Sound } from "./sound";

/** The time to see the wreck or the jump, before a screen covers it. */
const CURTAIN_SECONDS = { map: 0.6, won: 1.4, lost: 1.8 };
const TOAST_SECONDS = 3;

interface Hand extends Focus {
  isMoving?: boolean;
  isShipOpen?: boolean;
}

export class Session {
  flight: Flight;
  isAtTitle = true;
  isPaused = false;
  isFast = false;
  hand: Hand = {};
  /** Seconds until the screen that follows a stretch. */
  curtain = 0;
  toast: { text: string; seconds: number } | undefined;
  /** Trouble with saving, which stays until it is dismissed. */
  warnings: string[] = [];
  /** The defences that the last stretch unlocked. */
  news: DefenceId[] = [];
  readonly saves = new Saves((message) => this.warnings.push(message));
  readonly hints = new Hints((id) =>
    this.saves.updateProfile(({ hintsSeen }) => ({ hintsSeen: [...hintsSeen, id] })),
  );
  private readonly sound = new Sound(() => this.saves.profile.hasSound);

  constructor(
    /** The newest that the page has seen. A run under way has its own. */
    public balance: Balance,
    private readonly effects: Effects,
  ) {
    this.saves.load();
    this.flight = startShowreel(balance, freshSeed());
  }

  get run(): Run {
    return this.flight.run;
  }

  get isOnStretch(): boolean {
    return !this.isAtTitle && (this.run.phase === "gate" || this.run.phase === "flight");
  }

  get speed(): number {
    return this.isPaused ? 0 : this.isFast && this.run.phase === "flight" ? 2 : 1;
  }

  step(): void {
    this.curtain = Math.max(0, this.curtain - STEP);
    const { flight, run } = this;
    if (run.phase !== "flight") return;
    const unlockedBefore = run.unlocked;
    step(flight);
    for (const event of flight.events) this.effects.show(flight, event);
    if (!this.isAtTitle) this.announce();
    flight.events.length = 0;
    if (run.phase === "flight") return;
    if (this.isAtTitle) this.showTitle();
    else this.endStretch(unlockedBefore);
  }

  /** What follows the wall clock and not the game's. */
  pass(seconds: number): void {
    if (this.toast) this.toast.seconds -= seconds;
    if (this.toast && this.toast.seconds < 0) this.toast = undefined;
    if (!this.isAtTitle) this.hints.update(this.flight, this.hand, this.saves.profile.hintsSeen);
  }

  showTitle(): void {
    this.enter(startShowreel(this.balance, freshSeed()), true);
  }

  startRun(): void {
    this.saves.updateProfile(({ runs }) => ({ runs: runs + 1 }));
    this.news = [];
    this.enter(prepareFlight(startRun(this.balance, freshSeed(), this.saves.profile.unlocked)));
    this.saves.keep(this.run);
  }

  resumeRun(): void {
    if (this.saves.run) this.enter(prepareFlight(structuredClone(this.saves.run)));
  }

  /** Only one tab plays on, so that an older run never overwrites a newer one. */
  yieldToOtherTab(): void {
    this.saves.load();
    if (this.isAtTitle) return;
    this.showTitle();
    this.say(TEXTS.otherTab);
  }

  choose(place: number): void {
    if (!choose(this.run, place)) return;
    this.news = [];
    this.enter(prepareFlight(this.run));
    this.saves.keep(this.run);
  }

  leaveStation(): void {
    leaveStation(this.run);
    this.saves.keep(this.run);
  }

  depart(): void {
    depart(this.flight);
    this.hand = {};
    this.isPaused = false;
    this.sound.play("jump");
  }

  order(order: Order): boolean {
    const refusal = outfit(this.flight, order);
    this.sound.play(refusal ? "refused" : "bought");
    if (refusal) {
      this.say(REFUSALS[refusal]);
      return false;
    }
    this.saves.keep(this.run);
    if ("at" in order) {
      const at = order.type === "move" ? order.to : order.at;
      this.effects.ring(hardpointPosition(this.flight, at), 1.6, "#3ddc97");
      if (order.type !== "improve") this.hand = {};
    }
    return true;
  }

  /** A defence in the bar. With a free hardpoint selected, it goes straight there. */
  hold(defence: DefenceId): void {
    const { selected, holding } = this.hand;
    if (selected && !this.run.mounts[selected]) {
      if (this.order({ type: "mount", at: selected, defence })) return;
    }
    this.hand = holding === defence ? {} : { holding: defence, selected };
  }

  /** A hardpoint, on the ship or on its plan. A swap costs a defence, so it is only proposed. */
  touch(at: HardpointId | undefined): void {
    const { holding, selected, isMoving } = this.hand;
    if (!at || (at === selected && !holding)) this.hand = {};
    else if (!hasHardpoint(this.run, at)) this.say(REFUSALS.no_hardpoint);
    else if (isMoving && selected) this.order({ type: "move", at: selected, to: at });
    else if (holding && !this.run.mounts[at]) this.order({ type: "mount", at, defence: holding });
    else this.hand = { selected: at, holding };
  }

  use(id: AbilityId): void {
    if (this.run.phase === "gate") this.say(ABOUT[id]);
    else if (activate(this.flight, id)) this.isPaused = false;
  }

  toggleShip(): void {
    this.hand = { isShipOpen: !this.hand.isShipOpen };
  }

  togglePause(): void {
    this.isPaused = !this.isPaused;
  }

  toggleSpeed(): void {
    this.isFast = !this.isFast;
  }

  toggleSound(): void {
    const hasSound = !this.saves.profile.hasSound;
    this.saves.updateProfile(() => ({ hasSound }));
    this.sound.play("bought");
  }

  private enter(flight: Flight, isAtTitle = false): void {
    Object.assign(this, { flight, isAtTitle, isPaused: false, hand: {}, curtain: 0 });
    this.hints.current = undefined;
  }

  private say(text: string): void {
    this.toast = { text, seconds: TOAST_SECONDS };
  }

  private announce(): void {
    this.sound.playStep(this.flight);
    for (const event of this.flight.events) {
      if (event.type === "cruiser") this.say(TEXTS.cruiser);
      if (event.type !== "boarded") continue;
      this.say(TEXTS.boarded(this.run.balance.hardpoints[event.at].name));
    }
  }

  private endStretch(unlockedBefore: DefenceId[]): void {
    const { run, flight } = this;
    const outcome = run.phase === "won" || run.phase === "lost" ? run.phase : "map";
    this.hand = {};
    this.curtain = CURTAIN_SECONDS[outcome];
    this.news = run.unlocked.filter((id) => !unlockedBefore.includes(id));
    this.saves.updateProfile(({ unlocked, wins }) => ({
      unlocked: [...new Set([...unlocked, ...run.unlocked])],
      wins: wins + Number(outcome === "won"),
    }));
    this.saves.keep(run);
    this.sound.play(outcome === "lost" ? "wreck" : "jump");
    if (outcome === "lost") this.effects.wreck(flight.ship);
    else this.effects.ring(flight.ship, 30, "#7fdcff");
    Object.assign(flight, { vessels: [], rocks: [], saboteurs: [], burning: 0 });
  }
}
