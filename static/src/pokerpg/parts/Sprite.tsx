// Pictures of Pokémon and items. The site answers every known id with an image.
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { prefersStillness } from "../playback/pace";
import { preferences, type SPRITE_STYLES } from "../settings/preferences";
import type { Look } from "../views";

export type Facing = "front" | "back";
export type SpriteStyle = (typeof SPRITE_STYLES)[number];

const ROOT = "/pokerpg/sprites";

/** True within the Saga, whose Pokémon keep to the pixel art that goes with its map. */
export const KeepsClassic = createContext(false);

export function styledUrl({ species, is_shiny }: Look, facing: Facing, style: SpriteStyle): string {
  const query = new URLSearchParams({
    ...(is_shiny && { shiny: "1" }),
    ...(style !== "classic" && { style }),
  }).toString();
  return `${ROOT}/pokemon/${species}/${facing}${query && `?${query}`}`;
}

/** The player's style. Only what is alive moves, and only for those who like motion. */
function chosenStyle(isAlive: boolean): SpriteStyle {
  const style = preferences.spriteStyle.value;
  return style === "animated" && (!isAlive || prefersStillness()) ? "classic" : style;
}

/** A living figure's picture in the player's style, or else the classic still. */
export function spriteUrl(look: Look, facing: Facing, isAlive: boolean): string {
  return styledUrl(look, facing, isAlive ? chosenStyle(true) : "classic");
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
  image.toggleAttribute("data-square", image.naturalWidth === image.naturalHeight);
}

/** A name always stands beside a sprite, so the picture itself says nothing. */
export function Sprite({ look, facing = "front", isAlive = false }: SpriteProps) {
  const url = styledUrl(look, facing, useContext(KeepsClassic) ? "classic" : chosenStyle(isAlive));
  return <img class="sprite" src={url} alt="" draggable={false} onLoad={measure} />;
}

export function ItemPicture({ id }: { id: string }) {
  return <img class="item-picture" src={`${ROOT}/items/${id}`} alt="" width={48} height={48} />;
}
