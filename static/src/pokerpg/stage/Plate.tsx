// A Pokémon's name, health and condition, on the stage.

import { Counted } from "../effects/Counted";
import { Bar } from "../parts/Bar";
import { Marks, StatusChip, TypeChips } from "../parts/Chips";
import { useAct } from "../playback/actor";
import { usePlayback } from "../playback/context";
import { fieldText } from "../text/field";
import { friendsText } from "../text/friends";
import { battleText } from "../text/journey";
import { pokemonText } from "../text/pokemon";
import type { FighterView, Sheet } from "../views";
import { Explain, fighterNotes, TimedChip } from "./Explain";

export function Plate({ pokemon, isGone }: { pokemon: FighterView | Sheet; isGone?: boolean }) {
  const player = usePlayback();
  const { uid, name, hp } = pokemon;
  const growth = player.stage.value.growth[uid];
  const friendship = player.stage.value.friendship[uid];
  const isCaptive = player.stage.value.balls[uid]?.step === "holds";
  const level = growth?.level ?? pokemon.level;
  const isActing = useAct(uid) !== null;

  return (
    <div class="plate" data-gone={isGone || undefined} data-acting={isActing || undefined}>
      <div class="plate-heading">
        <strong class="plate-name">{name}</strong>
        <Marks gender={pokemon.gender} look={pokemon.look} />
        <span class="plate-level">{pokemonText.level(level)}</span>
      </div>
      <div class="plate-health">
        <Bar kind="hp" label={pokemonText.hpOf(name)} meter={hp} />
        <span class="plate-hp">
          <Counted value={hp.value} />/{hp.full}
        </span>
      </div>
      {friendship && (
        <div class="plate-friendship">
          <span aria-hidden="true">♥</span>
          <Bar kind="friendship" label={friendsText.friendshipOf(name)} meter={friendship} />
        </div>
      )}
      <div class="chips">
        {isCaptive && <span class="chip chip-down">{friendsText.captive}</span>}
        <TypeChips types={pokemon.types} />
        <StatusChip status={pokemon.status} />
        {"stages" in pokemon && <BattleChips fighter={pokemon} />}
      </div>
      {"stages" in pokemon && <Explain title={name} notes={fighterNotes(pokemon)} />}
      {/* A new level gets a new bar, which fills from empty instead of draining. */}
      {growth && <Bar key={level} kind="xp" label={pokemonText.xpOf(name)} meter={growth.xp} />}
    </div>
  );
}

function BattleChips({ fighter }: { fighter: FighterView }) {
  return (
    <>
      {fighter.owner && <bdi class="chip chip-owner">{fighter.owner}</bdi>}
      {fighter.is_boss && <span class="chip chip-boss">{battleText.boss}</span>}
      {fighter.tera && <span class="chip">💎 {fieldText.tera}</span>}
      {fighter.stages.map(({ stat, label, stage }) => (
        <span key={stat} class={`chip ${stage > 0 ? "chip-up" : "chip-down"}`}>
          {battleText.stage(label, stage)}
        </span>
      ))}
      {fighter.conditions.map((condition) => (
        <TimedChip key={condition.tag.id} {...condition} />
      ))}
      {fighter.item && <span class="chip">🎁 {fighter.item.label}</span>}
    </>
  );
}
