// Bundles a frame-rate benchmark's module of static/src into a folder, as scene.js and scene.css.
import { fileURLToPath } from "node:url";
import { build } from "vite";

const [source, outDir] = process.argv.slice(2);
await build({
  configFile: false,
  logLevel: "warn",
  build: {
    outDir,
    emptyOutDir: false,
    lib: {
      entry: fileURLToPath(new URL(`../static/src/${source}`, import.meta.url)),
      name: "scene",
      formats: ["iife"],
      fileName: () => "scene.js",
      cssFileName: "scene",
    },
  },
});
