// Marks the region where the week's boss waits, among the maps of a new journey.
import { iconUrl } from "../parts/Sprite";
import { bossText } from "../text/bosses";
import { type BossCard, bossOf, useCalendar } from "./requests";
import "./bosses.css";

/** The week's boss, for a mode that meets it. */
export function useBossFor(mode: string): BossCard | undefined {
  const { data } = useCalendar();
  return data?.modes.some((each) => each === mode) ? bossOf(data) : undefined;
}

export function BossOnTheMap({ boss }: { boss: BossCard }) {
  return <img class="boss-on-map" src={iconUrl(boss.look)} alt={bossText.weekly} />;
}
