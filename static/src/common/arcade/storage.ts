// A versioned save in the browser. It never throws: play goes on without storage.

export type Shelf = Pick<Storage, "getItem" | "setItem" | "removeItem">;

export interface SaveFormat<Value> {
  /** Prefixed with the game's name, as in "space-hauler.run". */
  key: string;
  /** Returns the value if it is sound, and throws if not. */
  parse(data: unknown): Value;
  /** The first takes version 1 to version 2, and so on. */
  upgrades?: readonly ((data: unknown) => unknown)[];
}

export interface Loaded<Value> {
  value?: Value;
  /** A save that is damaged, or from a newer version, is moved to `<key>.damaged`. */
  problem?: "damaged" | "unavailable";
}

export class SaveSlot<Value> {
  private readonly version: number;

  constructor(
    private readonly format: SaveFormat<Value>,
    // A function, because a browser that blocks storage throws on merely naming it.
    private readonly shelf: () => Shelf = () => localStorage,
  ) {
    this.version = (format.upgrades?.length ?? 0) + 1;
  }

  load(): Loaded<Value> {
    let text: string | null;
    try {
      text = this.shelf().getItem(this.format.key);
    } catch {
      return { problem: "unavailable" };
    }
    if (text === null) return {};
    try {
      return { value: this.decode(text) };
    } catch {
      this.setAside(text);
      return { problem: "damaged" };
    }
  }

  /** False if the storage is full or blocked. */
  save(value: Value): boolean {
    const text = JSON.stringify({ version: this.version, data: value });
    return this.attempt((shelf) => shelf.setItem(this.format.key, text));
  }

  clear(): boolean {
    return this.attempt((shelf) => shelf.removeItem(this.format.key));
  }

  private decode(text: string): Value {
    const { version, data } = JSON.parse(text);
    if (!Number.isInteger(version) || version < 1 || version > this.version) {
      throw new RangeError(`Unknown version: ${version}`);
    }
    const upgrades = this.format.upgrades?.slice(version - 1) ?? [];
    return this.format.parse(upgrades.reduce((older, upgrade) => upgrade(older), data));
  }

  private setAside(text: string): void {
    // The original goes only once its copy is safe.
    if (this.attempt((shelf) => shelf.setItem(`${this.format.key}.damaged`, text))) this.clear();
  }

  private attempt(write: (shelf: Shelf) => void): boolean {
    try {
      write(this.shelf());
      return true;
    } catch {
      return false;
    }
  }
}
