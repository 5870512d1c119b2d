// Paints the scene on the standard input, for draw.py.
import { run } from "../run-typescript.mjs";

await run("saga/proofs/command.ts");
