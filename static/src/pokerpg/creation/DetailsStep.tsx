// The nickname, and whatever else the mode lets the player choose.
import { fieldText } from "../text/field";
import { wildlifeText } from "../text/missions";
import { pokemonText } from "../text/pokemon";
import { creationText } from "../text/start";
import type { Tag } from "../views";
import type { StepProps } from "./steps";

export function DetailsStep({ view, draft, pick, nickname }: StepProps & { nickname: string }) {
  const { mode, starter, setup } = draft;
  return (
    <fieldset class="step">
      <legend>{creationText.options}</legend>
      <div class="details-fields">
        <label>
          {creationText.nickname}
          <input
            class="field"
            autocomplete="off"
            maxLength={view.nickname_limit}
            placeholder={starter?.name}
            value={nickname}
            onInput={({ currentTarget }) => pick({ nickname: currentTarget.value })}
          />
        </label>
        {setup.level && (
          <label>
            {creationText.level}
            <select
              class="field"
              value={setup.level}
              onChange={({ currentTarget }) => pick({ level: currentTarget.value })}
            >
              {mode.levels.map((level) => (
                <option key={level}>{level}</option>
              ))}
            </select>
          </label>
        )}
        {mode.picks_nature_and_ability && starter && (
          <>
            <TraitChoice
              name={pokemonText.nature}
              options={view.natures}
              chosen={setup.nature}
              onChoose={(nature) => pick({ nature })}
            />
            <TraitChoice
              name={pokemonText.ability}
              options={starter.abilities}
              chosen={setup.ability}
              onChoose={(ability) => pick({ ability })}
            />
          </>
        )}
        {mode.picks_climate && (
          <label>
            {fieldText.climate}
            <select
              class="field"
              value={setup.wants_climate ? "on" : ""}
              onChange={({ currentTarget }) => pick({ wants_climate: currentTarget.value })}
            >
              <option value="">{fieldText.off}</option>
              <option value="on">{fieldText.on}</option>
            </select>
            <small class="soft">{fieldText.climateHelp}</small>
          </label>
        )}
        <label>
          {wildlifeText.hunt}
          <select
            class="field"
            value={setup.hunts_shiny ? "on" : ""}
            onChange={({ currentTarget }) => pick({ hunts_shiny: currentTarget.value })}
          >
            <option value="">{wildlifeText.huntOff}</option>
            <option value="on">{wildlifeText.huntOn}</option>
          </select>
          <small class="soft">{wildlifeText.huntHelp}</small>
        </label>
        <label>
          {creationText.perks}
          <select
            class="field"
            value={setup.forgoes_perks ? "off" : ""}
            onChange={({ currentTarget }) => pick({ forgoes_perks: currentTarget.value })}
          >
            <option value="">{creationText.withPerks}</option>
            <option value="off">{creationText.withoutPerks}</option>
          </select>
          <small class="soft">{setup.forgoes_perks ? view.without_perks : view.with_perks}</small>
        </label>
      </div>
    </fieldset>
  );
}

interface TraitChoiceProps {
  name: string;
  options: Tag[];
  chosen: string | null | undefined;
  onChoose: (id: string) => void;
}

function TraitChoice({ name, options, chosen, onChoose }: TraitChoiceProps) {
  return (
    <label>
      {name}
      <select
        class="field"
        value={chosen ?? ""}
        onChange={({ currentTarget }) => onChoose(currentTarget.value)}
      >
        <option value="">{creationText.byDice}</option>
        {options.map(({ id, label }) => (
          <option key={id} value={id}>
            {label}
          </option>
        ))}
      </select>
      <small class="soft">{options.find(({ id }) => id === chosen)?.description}</small>
    </label>
  );
}
