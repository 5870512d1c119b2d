// Named choices as signals, kept in one save. A value that is missing or unsound reads as its default.
import { batch, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { SaveSlot, type Shelf } from "../../common/arcade/storage";

export interface Field<Value> {
  fallback: Value;
  accepts(data: unknown): data is Value;
}

export const flag = (fallback: boolean): Field<boolean> => ({
  fallback,
  accepts: (data) => typeof data === "boolean",
});

/** The first option is the default. */
export const oneOf = <const Value>(options: readonly [Value, ...Value[]]): Field<Value> => ({
  fallback: options[0],
  accepts: (data): data is Value => options.some((option) => option === data),
});

export const between = (low: number, high: number, fallback: number): Field<number> => ({
  fallback,
  accepts: (data): data is number => typeof data === "number" && data >= low && data <= high,
});

type Fields<Values> = { [Name in keyof Values]: Field<Values[Name]> };
type Signals<Values> = { [Name in keyof Values]: Signal<Values[Name]> };

function parse(data: unknown): Record<string, unknown> {
  if (typeof data !== "object" || data === null) throw new TypeError("Not a record.");
  return { ...data };
}

export class Store<Values extends Record<string, unknown>> {
  readonly values: { readonly [Name in keyof Values]: ReadonlySignal<Values[Name]> };
  private readonly signals = {} as Signals<Values>;
  private readonly slot: SaveSlot<Record<string, unknown>>;

  constructor(
    readonly key: string,
    private readonly fields: Fields<Values>,
    shelf?: () => Shelf,
  ) {
    this.slot = new SaveSlot({ key, parse }, shelf);
    for (const name in fields) this.signals[name] = signal(fields[name].fallback);
    this.values = this.signals;
    this.reload();
  }

  /** Takes in what is stored, which another tab may have changed. */
  reload(): void {
    const stored = this.slot.load().value ?? {};
    batch(() => {
      for (const name in this.fields) {
        const [field, data] = [this.fields[name], stored[name]];
        this.signals[name].value = field.accepts(data) ? data : field.fallback;
      }
    });
  }

  /** False if it could not be stored: it then holds until the page closes. */
  set<Name extends keyof Values>(name: Name, value: Values[Name]): boolean {
    if (!this.fields[name].accepts(value)) throw new RangeError(`Bad ${String(name)}: ${value}`);
    this.signals[name].value = value;
    // Over what is stored, so that the choices of another tab or a newer release survive.
    return this.slot.save({ ...this.slot.load().value, [name]: value });
  }
}
