// A player as others see them: icon, name and insignia.
import { iconUrl } from "../parts/Sprite";
import type { PlayerCard } from "../views";
import "./account.css";

export function PlayerName({ card }: { card: PlayerCard }) {
  const look = { species: card.icon, is_shiny: card.is_icon_shiny };
  return (
    <span class="player-name">
      <img class="player-icon" src={iconUrl(look)} alt="" width={36} height={36} />
      <bdi>{card.name}</bdi>
      {card.insignia && <InsigniaMark icon={card.insignia.icon} name={card.insignia.name} />}
    </span>
  );
}

/** An event's shows its boss, and its title too when it has a `name`. */
export function InsigniaMark({ icon, name }: { icon?: string; name: string }) {
  if (!icon) return <AlphaInsignia name={name} />;
  return (
    <>
      <img class="insignia event" src={iconUrl({ species: icon, is_shiny: false })} alt="" />
      {name && <small class="insignia-title">{name}</small>}
    </>
  );
}

function AlphaInsignia({ name }: { name: string }) {
  return (
    <svg class="insignia" viewBox="0 0 24 24" role="img" aria-label={name} aria-hidden={!name}>
      <circle cx="12" cy="12" r="11" fill="#fff3c4" />
      <path d="M1 12a11 11 0 0 1 22 0z" fill="#f5b81c" />
      <g fill="none" stroke="#6b4500" stroke-width="1.6" stroke-linecap="round">
        <circle cx="12" cy="12" r="11" />
        <path d="M1 12h22" />
        <circle cx="12" cy="12" r="6.4" fill="#ffe27a" />
        <path d="M15 9.4c-1 3.6-2.2 5.2-3.9 5.2-3 0-3-5.2 0-5.2 2.4 0 2 5.2 4.3 5.2" />
      </g>
    </svg>
  );
}
