// One member in the lobby: who they are, what they brought, and how far along they are.
import { useState } from "preact/hooks";
import { PlayerName } from "../../account/PlayerName";
import { Bar } from "../../parts/Bar";
import { StatusChip } from "../../parts/Chips";
import { Icon } from "../../parts/Icon";
import { iconUrl } from "../../parts/Sprite";
import { pokemonText } from "../../text/pokemon";
import { roomText as text } from "../../text/rooms";
import { MemberDialog } from "../company/MemberDialog";
import { RoomButton, useRoom } from "../context";
import type { MemberView } from "../views";

export function MemberCard({ member }: { member: MemberView }) {
  const { session, view } = useRoom();
  const [isOpen, setOpen] = useState(false);
  const { name, stakes, squad, wins, losses } = member;
  const card = session.cards.value.get(member.seat);
  const isMe = member.seat === view.me;
  const mayTrade = view.lobby?.loan && stakes?.id === "journey" && !view.trade;

  return (
    <li class="card member" data-readiness={member.readiness} data-squad={squad} aria-label={name}>
      <header>
        {card && <PlayerName card={{ ...card, name }} />}
        {isMe ? (
          <span class="chip">{text.you}</span>
        ) : (
          <button
            type="button"
            class="button quiet"
            aria-label={text.more(name)}
            onClick={() => setOpen(true)}
          >
            <Icon name="menu" />
          </button>
        )}
      </header>
      <div class="chips">
        <span class="chip chip-readiness">{text.readiness[member.readiness]}</span>
        {member.is_host && <span class="chip">{text.host}</span>}
        {squad && <span class="chip chip-squad">{text.squad(squad)}</span>}
        {wins + losses > 0 && <span class="chip">{text.score(wins, losses)}</span>}
        {member.is_away && <span class="chip chip-down">{text.away}</span>}
        {member.is_muted && <span class="chip">{text.muted}</span>}
      </div>
      {member.lineup.map((pokemon, index) => (
        <div key={index} class="lineup">
          <img src={iconUrl(pokemon.look)} alt="" width={44} height={44} />
          <span>
            <bdi>{pokemon.name}</bdi> <small>{pokemonText.level(pokemon.level)}</small>{" "}
            {pokemon.fights_at !== pokemon.level && (
              <span class="chip">{text.fightsAt(pokemon.fights_at)}</span>
            )}
            {pokemon.item && <span class="chip">🎁 {pokemon.item.label}</span>}
            <StatusChip status={pokemon.status} />
            <Bar kind="hp" label={pokemonText.hpOf(pokemon.name)} meter={pokemon.hp} />
          </span>
        </div>
      ))}
      {stakes && (
        <small class="soft">
          <strong>{stakes.label}.</strong> {stakes.description}
        </small>
      )}
      {member.trade && mayTrade && <RoomButton offer={member.trade} />}
      {isOpen && <MemberDialog member={member} onClose={() => setOpen(false)} />}
    </li>
  );
}
