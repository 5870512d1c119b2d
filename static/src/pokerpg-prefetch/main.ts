// On the home page: fetches all that PokéRPG needs offline, once the page has all that it needs.

async function prefetch(): Promise<void> {
  // It is never ready in a browser that cannot keep the game, which then downloads nothing.
  if (!(await navigator.serviceWorker?.ready)) return;
  const [{ openStore }, { followKit }] = await Promise.all([
    import("../pokerpg/offline/store"),
    import("../pokerpg/offline/kit"),
  ]);
  await openStore();
  followKit();
}

addEventListener("load", () => prefetch().catch((error) => console.warn(error)));
