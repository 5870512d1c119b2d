// One of the four move buttons.
import { battleText } from "../text/journey";
import { pokemonText } from "../text/pokemon";
import type { Forecast, MoveButton } from "../views";

interface MoveKeyProps {
  button: MoveButton;
  shortcut: string;
  onChoose: () => void;
}

export function MoveKey({ button: { move, aims }, shortcut, onChoose }: MoveKeyProps) {
  const refusal = aims.every(({ offer }) => offer.refusal) ? aims[0]?.offer.refusal : null;
  const forecast = aims[0]?.forecast ?? null;
  const isAlikeForAll = aims.every((aim) => aim.forecast?.label === forecast?.label);
  return (
    <button
      type="button"
      class="button move-key"
      data-type={move.type}
      aria-disabled={Boolean(refusal)}
      aria-keyshortcuts={shortcut}
      onClick={onChoose}
    >
      <span class="move-key-name">{move.name}</span>
      <span class="move-key-type">{move.type_label}</span>
      <span class="move-key-figures">
        <span>{move.power === null ? move.category_label : pokemonText.power(move.power)}</span>
        <span key={move.pp.value} class="move-key-pp">
          {pokemonText.pp(move.pp)}
        </span>
      </span>
      {refusal && <small>{refusal}</small>}
      {!refusal && !isAlikeForAll && <span class="forecast">{battleText.variesByTarget}</span>}
      {!refusal && isAlikeForAll && forecast?.matchup !== "neutral" && (
        <ForecastLabel forecast={forecast} />
      )}
    </button>
  );
}

export function ForecastLabel({ forecast }: { forecast: Forecast | null }) {
  return (
    forecast && (
      <span class="forecast" data-matchup={forecast.matchup}>
        <span aria-hidden="true">{battleText.matchupSigns[forecast.matchup]} </span>
        {forecast.label}
      </span>
    )
  );
}
