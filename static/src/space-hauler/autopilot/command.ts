// `npm run autopilot`: prints the survey as a Markdown table, and exits 1 if a claim fails.

import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { type Balance, parseBalance, STRETCHES } from "../rules/balance";
import { DEFAULTS, untuned } from "../rules/defaults";
import { STRATEGIES, type StrategyName } from "./strategies";
import { CLAIMS, type Figures, measure, type Survey } from "./survey";

const USAGE = "npm run autopilot -- [--runs 200] [--seed 1] [--balance defaults|untuned|FILE]";

function balanceFrom(source: string): Balance {
  if (source === "defaults") return DEFAULTS;
  if (source === "untuned") return untuned();
  return parseBalance(JSON.parse(readFileSync(source, "utf8")));
}

function readOptions() {
  const { values } = parseArgs({
    options: {
      runs: { type: "string", default: "200" },
      seed: { type: "string", default: "1" },
      balance: { type: "string", default: "defaults" },
    },
  });
  const [runs, seed] = [Number(values.runs), Number(values.seed)];
  if (!Number.isInteger(runs) || runs < 1 || !Number.isInteger(seed)) {
    throw new RangeError("--runs and --seed take whole numbers, and --runs at least 1.");
  }
  return { runs, seed, balance: balanceFrom(values.balance) };
}

function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

function cells({ wins, legs }: Figures): string[] {
  const perKind = STRETCHES.map((kind) => {
    const { hullLost, scrap, fatal } = legs[kind];
    if (Number.isNaN(fatal)) return "";
    return `${Math.round(hullLost)} / ${Math.round(scrap)} / ${percent(fatal)}`;
  });
  return [percent(wins), ...perKind];
}

function printRow(row: string[]): void {
  console.log(`| ${row.map((cell, column) => cell.padEnd(column === 1 ? 4 : 18)).join(" | ")} |`);
}

/** Returns the exit code. */
export function main(): number {
  let options: ReturnType<typeof readOptions>;
  try {
    options = readOptions();
  } catch (error) {
    console.error(`${error instanceof Error ? error.message : error}\nUsage: ${USAGE}`);
    return 2;
  }
  const { runs, seed, balance } = options;
  console.log(`${runs} runs each. Per stretch flown: hull lost / scrap earned / runs ended.\n`);
  const heading = ["Strategy", "Wins", ...STRETCHES];
  printRow(heading);
  printRow(heading.map(() => "---"));
  const survey = {} as Survey;
  for (const name of Object.keys(STRATEGIES) as StrategyName[]) {
    survey[name] = measure(balance, name, runs, seed);
    printRow([name, ...cells(survey[name])]);
  }
  console.log();
  const verdicts = Object.entries(CLAIMS).map(([claim, holds]) => {
    console.log(`${holds(survey) ? "holds" : "FAILS"}  ${claim}`);
    return holds(survey);
  });
  return verdicts.every(Boolean) ? 0 : 1;
}
