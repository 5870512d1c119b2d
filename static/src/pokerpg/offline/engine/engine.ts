// Asks the engine. Pyodide starts at the first question, so online play never pays for it.
import { Failure } from "../../connection/failures";
import { offlineText } from "../../text/offline";
import { readPack } from "../store";
import { hasRuntime, runtime } from "./runtime";
import type { Question, Reply } from "./worker";

class Engine {
  private readonly worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  private readonly waiting = new Map<number, (reply: Reply) => void>();
  private asked = 0;
  readonly packs = new Set<number>();

  constructor() {
    this.worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      this.waiting.get(data.id)?.(data);
      this.waiting.delete(data.id);
    };
    this.worker.onerror = ({ message }) => this.stop(message);
  }

  ask(question: Omit<Question, "id" | "runtime">): Promise<Reply> {
    const id = this.asked++;
    this.worker.postMessage({ ...question, id, runtime } satisfies Question);
    this.packs.add(question.pack);
    return new Promise((resolve) => this.waiting.set(id, resolve));
  }

  /** It holds nothing that is not stored, so the next question simply starts another. */
  stop(fault: string): void {
    this.worker.terminate();
    for (const [id, resolve] of this.waiting) resolve({ id, fault });
    if (engine === this) engine = undefined;
  }
}

let engine: Engine | undefined;

export async function canAsk(pack: number): Promise<boolean> {
  return engine?.packs.has(pack) || ((await hasRuntime()) && Boolean(await readPack(pack)));
}

export async function ask<Answer>(name: string, pack: number, body: object): Promise<Answer> {
  if (!(await canAsk(pack))) throw new Failure(offlineText.notReady);
  const packText = engine?.packs.has(pack) ? undefined : (await readPack(pack))?.text;
  engine ??= new Engine();
  const asked = engine;
  const reply = await asked.ask({ name, pack, packText, text: JSON.stringify(body) });
  if ("fault" in reply) {
    asked.stop(reply.fault);
    throw new Error(reply.fault);
  }
  const { answer, refusal } = JSON.parse(reply.text);
  if (refusal) throw new Failure(refusal);
  return answer;
}
