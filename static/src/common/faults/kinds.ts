// Tells a lost connection and a missing script from a mistake in our own code.

/** A request that the network did not carry. Any other `TypeError` is a mistake of ours. */
export class Unreachable extends Error {}

/** Browsers give no class to a script that did not arrive. These are their words, and Vite's. */
const NOT_LOADED = /dynamically imported module|Importing a module script|Unable to preload CSS/;
/** A notice that the browser sends as an error, after which nothing is amiss. */
const HARMLESS = /^ResizeObserver loop/;

export const isNotLoaded = (error: unknown) =>
  error instanceof Error && NOT_LOADED.test(error.message);

/** An error as a report carries it: its message first, then its stack. */
export function describeError(error: unknown): string {
  const stack = error instanceof Error ? (error.stack ?? "") : "";
  return stack.startsWith(String(error)) ? stack : `${error}\n${stack}`.trim();
}

export function onUncaught(handle: (error: unknown) => void): void {
  addEventListener("error", ({ error, message, filename }) => {
    // An extension's script, or an advertiser's, is not the game.
    const isForeign = filename
      ? !filename.startsWith(location.origin)
      : message === "Script error.";
    if (!isForeign && !HARMLESS.test(message)) handle(error ?? message);
  });
  addEventListener("unhandledrejection", ({ reason }) => handle(reason));
}
