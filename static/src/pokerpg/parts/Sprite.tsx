// Pictures of Pokémon and items. The site answers every known id with an image.
import { prefersStillness } from "../playback/pace";
import type { Look } from "../views";

export type Facing = "front" | "back";

const ROOT = "/pokerpg/sprites";

export function spriteUrl({ species, is_shiny }: Look, facing: Facing, isAlive: boolean): string {
  const query = new URLSearchParams({
    ...(is_shiny && { shiny: "1" }),
    ...(isAlive && !prefersStillness() && { style: "animated" }),
  }).toString();
  return `${ROOT}/pokemon/${species}/${facing}${query && `?${query}`}`;
}

export function iconUrl({ species, is_shiny }: Look): string {
  return `${ROOT}/pokemon/${species}/icon${is_shiny ? "?shiny=1" : ""}`;
}

interface SpriteProps {
  look: Look;
  facing?: Facing;
  /** Whether it moves, for those who like motion. */
  isAlive?: boolean;
}

/** Pictures keep their relative sizes: `--pixels` lets a style multiply the natural width. */
function measure({ currentTarget: image }: { currentTarget: HTMLImageElement }): void {
  image.style.setProperty("--pixels", String(image.naturalWidth));
}

/** A name always stands beside a sprite, so the picture itself says nothing. */
export function Sprite({ look, facing = "front", isAlive = false }: SpriteProps) {
  const url = spriteUrl(look, facing, isAlive);
  return <img class="sprite" src={url} alt="" draggable={false} onLoad={measure} />;
}

export function ItemPicture({ id }: { id: string }) {
  return <img class="item-picture" src={`${ROOT}/items/${id}`} alt="" width={48} height={48} />;
}
