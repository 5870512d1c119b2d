// Which file of pokesprite-images shows each Showdown-style item id.
import { readdirSync } from "node:fs";
import { toID } from "@pkmn/dex";

const ITEMS = new URL("../../node_modules/pokesprite-images/items/", import.meta.url);

// In these folders a file has its item's whole name. The first folder to hold an id wins.
const NAMED_IN_FULL = [
  "medicine",
  "battle-item",
  "hold-item",
  "evo-item",
  "ev-item",
  "mega-stone",
  "other-item",
  "valuable-item",
  "curry-ingredient",
  "partner-gift",
  "z-crystals",
  "mail",
  "key-item",
  "fossil",
];
// In these the folder's name completes it: berry/oran.png is the Oran Berry.
const NAMED_BY_FOLDER = [
  "apricorn",
  "ball",
  "berry",
  "flute",
  "fossil",
  "gem",
  "incense",
  "memory",
  "mint",
  "mulch",
  "petal",
  "plate",
  "scarf",
  "shard",
];
// And in these it comes first: tm/fire.png is "tmfire".
const PREFIXED_BY_FOLDER = ["exp-candy", "tm"];
const RENAMED = { leek: "stick", prettyfeather: "prettywing", technicaldisc: "tmnormal" };

function filesIn(folders, nameOf) {
  return folders.flatMap((folder) =>
    readdirSync(new URL(folder, ITEMS))
      .filter((file) => !file.includes("--held"))
      .map((file) => [
        toID(nameOf(file.replace(/(--bag)?\.png$/, ""), folder)),
        new URL(`${folder}/${file}`, ITEMS),
      ]),
  );
}

export function itemIcons() {
  const found = [
    ...filesIn(NAMED_IN_FULL, (name) => name),
    ...filesIn(NAMED_BY_FOLDER, (name, folder) => name + folder),
    ...filesIn(PREFIXED_BY_FOLDER, (name, folder) => folder + name),
  ];
  const icons = new Map(found.reverse());
  for (const [id, formerId] of Object.entries(RENAMED)) icons.set(id, icons.get(formerId));
  return icons;
}
