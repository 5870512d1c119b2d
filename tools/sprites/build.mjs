// Copies the pictures that the site needs out of two npm packages, named by our own ids.
import { copyFileSync, mkdirSync, rmSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { SPECIES } from "../dex/species.mjs";
import { itemIcons } from "./items.mjs";
import { iconOf, spriteOf } from "./pokemon.mjs";

const bundled = new URL("../../games/pokerpg/sprites/bundled", import.meta.url);

function copyAll(folder, extension, sources) {
  const target = new URL(`${bundled}/${folder}/`);
  mkdirSync(target, { recursive: true });
  for (const [id, source] of sources) {
    if (source) copyFileSync(source, new URL(`${id}.${extension}`, target));
  }
}

rmSync(fileURLToPath(bundled), { recursive: true, force: true });
for (const isShiny of [false, true]) {
  const suffix = isShiny ? "-shiny" : "";
  const icons = SPECIES.map((species) => [species.id, iconOf(species, isShiny)]);
  copyAll(`icon${suffix}`, "png", icons);
  for (const view of ["front", "back"]) {
    const sprites = SPECIES.map((species) => [species.id, spriteOf(species, view, isShiny)]);
    copyAll(view + suffix, "gif", sprites);
  }
}
copyAll("items", "png", itemIcons());
