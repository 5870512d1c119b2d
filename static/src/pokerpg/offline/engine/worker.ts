// Runs the engine in Pyodide, off the page's thread.
import { type Door, openDoor } from "./boot";
import type { Runtime } from "./runtime";

export interface Question {
  id: number;
  runtime: Runtime;
  name: string;
  pack: number;
  /** Comes with the first question about a pack. */
  packText?: string;
  text: string;
}

export type Reply = { id: number; text: string } | { id: number; fault: string };

let door: Promise<Door> | undefined;

async function boot({ python: [loader = ""], engine }: Runtime): Promise<Door> {
  const { loadPyodide }: typeof import("pyodide") = await import(/* @vite-ignore */ loader);
  const indexURL = new URL(".", new URL(loader, location.href)).href;
  const [pyodide, archive] = await Promise.all([
    loadPyodide({ indexURL }),
    fetch(engine).then((response) => response.arrayBuffer()),
  ]);
  return openDoor(pyodide, archive);
}

addEventListener("message", async ({ data }: MessageEvent<Question>) => {
  const { id, runtime, name, pack, packText, text } = data;
  try {
    door ??= boot(runtime);
    const engine = await door;
    if (packText) engine.load_pack(pack, packText);
    postMessage({ id, text: engine.answer(name, pack, text) } satisfies Reply);
  } catch (error) {
    postMessage({ id, fault: String(error) } satisfies Reply);
  }
});
