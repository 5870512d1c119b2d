// Runs the autopilot from the command line.
import { run } from "../run-typescript.mjs";

await run("space-hauler/autopilot/command.ts");
