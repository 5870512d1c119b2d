// Bundles the frame-rate benchmark's scene into the folder given, as crowd.js and crowd.css.
import { fileURLToPath } from "node:url";
import { build } from "vite";

const entry = new URL("../../static/src/space-hauler/session/crowd.ts", import.meta.url);
await build({
  configFile: false,
  logLevel: "warn",
  build: {
    outDir: process.argv[2],
    emptyOutDir: false,
    lib: {
      entry: fileURLToPath(entry),
      name: "crowd",
      formats: ["iife"],
      fileName: () => "crowd.js",
      cssFileName: "crowd",
    },
  },
});
