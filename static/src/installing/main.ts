// On every page: installs the service worker, and tells of a game whose script is missing.
import { showFault } from "../common/faults/notice";
import { faultText } from "../common/faults/text";

function install(): void {
  // Private windows and plain HTTP have none, and the site works without it.
  navigator.serviceWorker?.register("/sw.js").catch((error) => console.warn(error));
}

// Only once the page itself has all that it needs.
addEventListener("load", install);
addEventListener("online", install);

const GAMES = ["pokerpg", "space-hauler", "pulo-da-conta"] as const;

/** This script runs first, and so hears of a game's own that did not arrive. */
function onScriptLost({ target }: Event): void {
  const game = GAMES.find((name) => location.pathname.startsWith(`/${name}/`));
  if (!game || !(target instanceof HTMLScriptElement)) return;
  if (!target.src.startsWith(location.origin)) return;
  showFault(faultText.notLoaded, { game, error: `Not loaded: ${target.src}` });
}

addEventListener("error", onScriptLost, { capture: true });
