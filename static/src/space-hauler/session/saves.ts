// What the browser keeps: the profile, and the run as it stood between two stretches.

import * as v from "valibot";
import { SaveSlot, type Shelf } from "../../common/arcade/storage";
import { DEFENCES } from "../rules/balance";
import { whole } from "../rules/route";
import { parseRun, type Run } from "../rules/run";
import { TEXTS } from "../texts";

export const RUN_KEY = "space-hauler.run";

const ProfileSchema = v.object({
  unlocked: v.array(v.picklist(DEFENCES)),
  hintsSeen: v.array(v.string()),
  runs: whole,
  wins: whole,
  hasSound: v.boolean(),
});

export type Profile = v.InferOutput<typeof ProfileSchema>;

/** Holds both in memory too, so play goes on when the browser refuses to store them. */
export class Saves {
  profile: Profile = { unlocked: [], hintsSeen: [], runs: 0, wins: 0, hasSound: false };
  run: Run | undefined;
  private readonly profileSlot: SaveSlot<Profile>;
  private readonly runSlot: SaveSlot<Run>;
  private hasFailed = false;

  constructor(
    private readonly warn: (message: string) => void,
    shelf?: () => Shelf,
  ) {
    const parse = (data: unknown) => v.parse(ProfileSchema, data);
    this.profileSlot = new SaveSlot({ key: "space-hauler.profile", parse }, shelf);
    this.runSlot = new SaveSlot({ key: RUN_KEY, parse: parseRun }, shelf);
  }

  load(): void {
    const [profile, run] = [this.profileSlot.load(), this.runSlot.load()];
    this.profile = profile.value ?? this.profile;
    this.run = run.value;
    if (profile.problem === "damaged") this.warn(TEXTS.damagedProfile);
    if (run.problem === "damaged") this.warn(TEXTS.damagedRun);
    this.check(profile.problem !== "unavailable");
  }

  updateProfile(change: (profile: Profile) => Partial<Profile>): void {
    // Another tab may have added to it since.
    const current = (!this.hasFailed && this.profileSlot.load().value) || this.profile;
    this.profile = { ...current, ...change(current) };
    this.check(this.profileSlot.save(this.profile));
  }

  /** In flight it keeps nothing, so a reload goes back to the gate. */
  keep(run: Run): void {
    if (run.phase === "flight") return;
    this.run = run.phase === "won" || run.phase === "lost" ? undefined : structuredClone(run);
    this.check(this.run ? this.runSlot.save(this.run) : this.runSlot.clear());
  }

  private check(hasWorked: boolean): void {
    if (hasWorked || this.hasFailed) return;
    this.hasFailed = true;
    this.warn(TEXTS.cannotSave);
  }
}
