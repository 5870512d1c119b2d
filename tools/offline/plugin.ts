// Adds to Vite's output what offline play needs: Pyodide, the service worker and the list of files.
import { readFileSync } from "node:fs";
import { build, type Plugin, type Rolldown } from "vite";

const PYODIDE = "node_modules/pyodide";
const PYODIDE_FILES = [
  "pyodide.mjs",
  "pyodide.asm.mjs",
  "pyodide.asm.wasm",
  "pyodide-lock.json",
  "python_stdlib.zip",
];
/** No player's device keeps what only these entries use. */
const STAFF_ENTRIES = ["admin", "editor"];
/** Any other typeface is kept only by the device of a player who chooses it. */
const STANDARD_FONTS = /^assets\/(fredoka|nunito)-/;

export function offline(): Plugin {
  return {
    name: "offline",
    apply: "build",
    enforce: "post",
    generateBundle: {
      order: "post",
      async handler(_options, bundle) {
        const files = playersFiles(bundle);
        const { version } = JSON.parse(readFileSync(`${PYODIDE}/package.json`, "utf8"));
        const python = PYODIDE_FILES.map((name) => {
          const fileName = `assets/pyodide-${version}/${name}`;
          this.emitFile({ type: "asset", fileName, source: readFileSync(`${PYODIDE}/${name}`) });
          return fileName;
        });
        const source = JSON.stringify({ files, python, worker: await serviceWorker() });
        this.emitFile({ type: "asset", fileName: "release.json", source });
      },
    },
  };
}

function playersFiles(bundle: Rolldown.OutputBundle): string[] {
  const staff = new Set<string>();
  const players = new Set<string>();
  const visit = (name: string, reached: Set<string>) => {
    if (reached.has(name)) return;
    reached.add(name);
    const file = bundle[name];
    if (file?.type !== "chunk") return;
    const { importedCss = [], importedAssets = [] } = file.viteMetadata ?? {};
    for (const next of [
      ...file.imports,
      ...file.dynamicImports,
      ...importedCss,
      ...importedAssets,
    ]) {
      visit(next, reached);
    }
  };
  for (const [name, file] of Object.entries(bundle)) {
    if (file.type !== "chunk" || !file.isEntry) continue;
    visit(name, STAFF_ENTRIES.includes(file.name) ? staff : players);
  }
  return Object.keys(bundle)
    .filter((name) => name.startsWith("assets/") && (players.has(name) || !staff.has(name)))
    .filter((name) => !name.endsWith(".woff2") || STANDARD_FONTS.test(name))
    .sort();
}

/** One classic script, which every browser can run as a service worker. */
async function serviceWorker(): Promise<string> {
  const entry = "static/src/service-worker/worker.ts";
  const [result] = (await build({
    configFile: false,
    logLevel: "warn",
    publicDir: false,
    build: { write: false, lib: { entry, formats: ["iife"], name: "worker" } },
  })) as Rolldown.RolldownOutput[];
  if (!result) throw new Error("The service worker was not built.");
  return result.output[0].code;
}
