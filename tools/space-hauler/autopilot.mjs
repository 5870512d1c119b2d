// Bundles the autopilot in memory and runs it: Node 20 cannot import TypeScript.
import { fileURLToPath } from "node:url";
import { build } from "vite";

const entry = new URL("../../static/src/space-hauler/autopilot/command.ts", import.meta.url);
const { output } = await build({
  configFile: false,
  logLevel: "warn",
  ssr: { noExternal: true },
  build: { ssr: fileURLToPath(entry), write: false },
});
const { main } = await import(`data:text/javascript,${encodeURIComponent(output[0].code)}`);
process.exitCode = main();
