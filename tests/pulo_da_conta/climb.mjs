// Reads a JSON list of tunings, and prints for each the games that the child-like bot lost.
import { readFileSync } from "node:fs";
import { runnerImport } from "vite";

const [SEEDS, PLATFORMS] = [4, 50];

const { module: child } = await runnerImport("./static/src/pulo-da-conta/rules/child.ts");
const tunings = JSON.parse(readFileSync(0, "utf8"));
console.log(JSON.stringify(tunings.map((tuning) => child.lostClimbs(tuning, SEEDS, PLATFORMS))));
