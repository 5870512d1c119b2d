// Builds every static/src/<name>/main.ts(x) into static/dist/, with a manifest for Django.
import { existsSync, readdirSync } from "node:fs";
import { defineConfig } from "vitest/config";
import { offline } from "./tools/offline/plugin.ts";

const SOURCES = "static/src";

function entries(): Record<string, string> {
  return Object.fromEntries(
    readdirSync(SOURCES).flatMap((name) =>
      ["main.ts", "main.tsx"]
        .map((file) => `${SOURCES}/${name}/${file}`)
        .filter(existsSync)
        .map((path) => [name, path]),
    ),
  );
}

export default defineConfig({
  base: "/static/",
  publicDir: false,
  plugins: [offline()],
  worker: { format: "es" },
  build: {
    outDir: "static/dist",
    manifest: "manifest.json",
    // An inlined asset would need `data:` in the content security policy.
    assetsInlineLimit: 0,
    rolldownOptions: { input: entries() },
  },
  test: { include: [`${SOURCES}/**/*.test.{ts,tsx}`] },
});
