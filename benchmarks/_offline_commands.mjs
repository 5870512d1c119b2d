// Plays the steps from stdin through the engine's door in Pyodide, and prints how long each took.
import { readFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import { loadPyodide } from "pyodide";

const job = JSON.parse(await text(process.stdin));
const processorMs = () => (process.cpuUsage().user + process.cpuUsage().system) / 1000;

const began = performance.now();
const pyodide = await loadPyodide();
pyodide.unpackArchive(new Uint8Array(readFileSync(job.archive)), "zip", { extractDir: "/bundle" });
pyodide.runPython("import sys; sys.path.append('/bundle')");
const door = pyodide.pyimport("games.pokerpg.engine.offline.device");
door.load_pack(job.pack, job.content);
// A screen is shown before any command can be chosen.
door.answer("look", job.pack, JSON.stringify({ save: job.save }));
const start = performance.now() - began;

let { save } = job;
const [wall, processor] = [[], []];
for (const { move, now, hour, fingerprint } of job.steps) {
  const [wallBefore, processorBefore] = [performance.now(), processorMs()];
  const question = JSON.stringify({ save, move: JSON.parse(move), moment: { now, hour } });
  const { answer } = JSON.parse(door.answer("play", job.pack, question));
  wall.push(performance.now() - wallBefore);
  processor.push(processorMs() - processorBefore);
  if (answer.fingerprint !== fingerprint) throw new Error(`Pyodide parted from CPython: ${move}`);
  save = answer.save;
}
console.log(JSON.stringify({ start, wall, processor }));
