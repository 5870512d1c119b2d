// Shortens a burst of the log to what a person can listen to.
import { accessText } from "../text/access";
import type { Line } from "../views";

export const MOST_LINES = 10;

/** Plain lines go first, oldest first. The log itself keeps them all. */
export function digest(lines: readonly Line[]): string[] {
  const isPlain = ({ tone }: Line) => tone === "plain" || tone === "scenery";
  const excess = Math.max(0, lines.length - MOST_LINES);
  const dropped = [...lines.filter(isPlain), ...lines.filter((line) => !isPlain(line))];
  const unsaid = new Set(dropped.slice(0, excess));
  const said = lines.filter((line) => !unsaid.has(line)).map(({ text }) => text);
  return excess > 0 ? [...said, accessText.moreInLog(excess)] : said;
}
