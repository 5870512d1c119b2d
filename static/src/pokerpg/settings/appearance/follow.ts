// Keeps the page in the theme and the font that the player chooses, here or in another tab.
import { effect } from "@preact/signals";
import { keepFiles, SEEN } from "../../../common/caches";
import { preferences } from "../preferences";
import "./fonts.css";

export function followAppearance(): void {
  effect(() => {
    document.documentElement.dataset.theme = preferences.theme.value;
    document.documentElement.dataset.font = preferences.font.value;
  });
  effect(() => (preferences.font.value === "standard" ? undefined : keepTypefaces()));
}

/** A release carries only the standard font, so the device keeps any other that it has fetched. */
function keepTypefaces(): () => void {
  const observer = new PerformanceObserver((fetched) => {
    const urls = fetched.getEntries().map(({ name }) => name);
    const fonts = urls.filter((url) => url.endsWith(".woff2"));
    if (fonts.length === 0) return;
    // With no network or no space the device's font stands in, and the next visit tries again.
    caches
      .open(SEEN)
      .then((cache) => keepFiles(cache, fonts))
      .catch(console.warn);
  });
  if ("caches" in globalThis) observer.observe({ type: "resource", buffered: true });
  return () => observer.disconnect();
}
