// Bundles a module of static/src in memory and runs its `main`: Node 20 cannot import TypeScript.
import { fileURLToPath } from "node:url";
import { build } from "vite";

export async function run(source) {
  const entry = new URL(`../static/src/${source}`, import.meta.url);
  const { output } = await build({
    configFile: false,
    logLevel: "warn",
    ssr: { noExternal: true },
    build: { ssr: fileURLToPath(entry), write: false },
  });
  const { main } = await import(`data:text/javascript,${encodeURIComponent(output[0].code)}`);
  process.exitCode = main();
}
