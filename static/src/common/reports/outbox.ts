// Keeps each report on the device until the server has it.
import type { NewReport } from "./scene";

const FORMAT = 1;

export interface Letter {
  report: NewReport;
  images: Blob[];
  /** Why the server will never take it as it is. */
  refusal?: string;
}

export type Delivery =
  { outcome: "sent"; number: number } | { outcome: "later" | "refused"; reason: string };

interface Stored extends Letter {
  format: number;
}

export interface Drawer {
  values(): Promise<Stored[]>;
  /** False where the browser has no storage. */
  set(id: string, letter: Stored): Promise<boolean>;
  delete(id: string): Promise<void>;
}

export class Outbox {
  constructor(
    private readonly drawer: Drawer,
    private readonly deliver: (letter: Letter) => Promise<Delivery>,
  ) {}

  /** One in a format that we do not know is left for the version that wrote it. */
  async letters(): Promise<Letter[]> {
    const stored = await this.drawer.values().catch(() => []);
    return stored.filter(({ format }) => format === FORMAT);
  }

  /** It is stored first, so a tab that closes meanwhile loses nothing. */
  async post(letter: Letter): Promise<Delivery & { isKept: boolean }> {
    const isStored = await this.keep(letter);
    const delivery = await this.deliver(letter);
    if (delivery.outcome !== "later") await this.discard(letter);
    return { ...delivery, isKept: isStored && delivery.outcome === "later" };
  }

  /** Two tabs may both do this: the server files an id once. */
  async flush(): Promise<void> {
    for (const letter of await this.letters()) {
      if (letter.refusal) continue;
      const delivery = await this.deliver(letter);
      if (delivery.outcome === "sent") await this.discard(letter);
      if (delivery.outcome === "refused") await this.keep({ ...letter, refusal: delivery.reason });
    }
  }

  async discard(letter: Letter): Promise<void> {
    // One that stays behind is only sent again.
    await this.drawer.delete(letter.report.id).catch(() => undefined);
  }

  keep(letter: Letter): Promise<boolean> {
    return this.drawer.set(letter.report.id, { ...letter, format: FORMAT }).catch(() => false);
  }
}
