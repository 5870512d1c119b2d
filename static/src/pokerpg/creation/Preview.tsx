// The chosen Pokémon, standing in the chosen region.
import { Backdrop } from "../backdrops/Backdrop";
import { CallingNote } from "../company/CallingNote";
import { Bar } from "../parts/Bar";
import { TypeChips } from "../parts/Chips";
import { Icon } from "../parts/Icon";
import { Sprite } from "../parts/Sprite";
import { creationText } from "../text/start";
import type { Draft } from "./draft";

/** The base stat that fills a bar. */
const STAT_SCALE = 110;

export function Preview({ draft: { mode, region, starter, setup } }: { draft: Draft }) {
  return (
    <div class="preview card">
      <div class="portrait">
        <Backdrop biome={region?.biome ?? "sanctuary"} />
        {starter ? <Sprite key={starter.id} look={starter.look} isAlive /> : <Icon name="dice" />}
      </div>
      <div class="preview-words">
        <h2>{setup.nickname ?? starter?.name ?? creationText.surprise}</h2>
        {starter && (
          <>
            <div class="chips">
              <TypeChips types={starter.types} />
            </div>
            <div class="gauges">
              {starter.stats.map(({ label, value }) => (
                <div key={label}>
                  <span>{label}</span>
                  <Bar kind="stat" label={label} meter={{ value, full: STAT_SCALE }} />
                  <span>{value}</span>
                </div>
              ))}
            </div>
            {mode.companions > 0 && <CallingNote calling={{ ...starter.calling, skills: [] }} />}
          </>
        )}
        <p class="soft">{region?.description ?? creationText.surpriseText}</p>
      </div>
    </div>
  );
}
