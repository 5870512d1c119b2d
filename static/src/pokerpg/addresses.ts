// Every screen's address, and the way back from an address to its screen.

const ROOT = "/pokerpg/";
const UUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/;

export type Screen =
  | { name: "start" }
  | { name: "creation" }
  | { name: "tour"; part: string }
  | { name: "room"; code: string }
  | { name: "hub"; slug: string; parts: string[] }
  | { name: "journey"; id: string; part: string };

export const BAG_PART = "mochila";

/** The tutorial's journey has this in place of an id. */
export const TOUR = "tutorial";

export const addresses = {
  start: ROOT,
  creation: `${ROOT}nova`,
  account: `${ROOT}conta`,
  rooms: `${ROOT}salas`,
  room: (code: string) => `${ROOT}sala/${code}`,
  signInFor: (slug: string) => `/conta/entrar/?next=${ROOT}${slug}`,
  hub: (...parts: string[]) => `${ROOT}${parts.join("/")}`,
  journey: (id: string, part = "") =>
    `${ROOT}${id === TOUR ? id : `jornada/${id}`}${part && `/${part}`}`,
};

export function screenAt(path: string): Screen {
  const [first, ...parts] = path.slice(ROOT.length).split("/").filter(Boolean);
  const [id, part = ""] = parts;
  if (!first) return { name: "start" };
  if (first === "nova") return { name: "creation" };
  if (first === TOUR) return { name: "tour", part: parts[0] ?? "" };
  if (first === "sala" && id) return { name: "room", code: id.toUpperCase() };
  if (first === "jornada" && id && UUID.test(id)) return { name: "journey", id, part };
  return { name: "hub", slug: first, parts };
}
