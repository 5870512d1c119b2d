// The four move buttons, and their keys.
import { fieldText } from "../text/field";
import { battleText } from "../text/journey";
import { pokemonText } from "../text/pokemon";
import type { DamageRange, Forecast, MoveButton } from "../views";

export const MOVE_KEYS = "qwas";

type Choose = (button: MoveButton) => void;

export const moveShortcuts = (moves: MoveButton[], choose: Choose) =>
  Object.fromEntries(moves.map((button, at) => [MOVE_KEYS.charAt(at), () => choose(button)]));

export function MoveKeys({ moves, onChoose }: { moves: MoveButton[]; onChoose: Choose }) {
  return (
    <fieldset class="move-keys" aria-label={battleText.moves}>
      {moves.map((button, at) => (
        <MoveKey
          key={button.move.id}
          button={button}
          shortcut={MOVE_KEYS.charAt(at).toUpperCase()}
          onChoose={() => onChoose(button)}
        />
      ))}
    </fieldset>
  );
}

interface MoveKeyProps {
  button: MoveButton;
  shortcut: string;
  onChoose: () => void;
}

export function MoveKey({ button: { move, aims }, shortcut, onChoose }: MoveKeyProps) {
  const refusal = aims.every(({ offer }) => offer.refusal) ? aims[0]?.offer.refusal : null;
  const forecast = aims[0]?.forecast ?? null;
  const isAlikeForAll = aims.every(
    (aim) => aim.forecast?.label === forecast?.label && aim.forecast?.guard === forecast?.guard,
  );
  const ranges = aims.flatMap((aim) => aim.forecast?.damage ?? []);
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
        {!refusal && ranges.length > 0 && <span class="move-key-damage">{damageText(ranges)}</span>}
        <span key={move.pp.value} class="move-key-pp">
          {pokemonText.pp(move.pp)}
        </span>
      </span>
      {refusal && <small>{refusal}</small>}
      {!refusal && !isAlikeForAll && <span class="forecast">{battleText.variesByTarget}</span>}
      {!refusal && isAlikeForAll && (forecast?.matchup !== "neutral" || forecast.guard) && (
        <ForecastLabel forecast={forecast} />
      )}
    </button>
  );
}

/** From the least that any target would lose to the most. */
function damageText(ranges: DamageRange[]): string {
  if (ranges.every(({ is_knockout }) => is_knockout)) return fieldText.knockout;
  const least = Math.min(...ranges.map((range) => range.least));
  return fieldText.damage(least, Math.max(...ranges.map((range) => range.most)));
}

interface ForecastLabelProps {
  forecast: Forecast | null;
  hasDamage?: boolean;
}

export function ForecastLabel({ forecast, hasDamage }: ForecastLabelProps) {
  return (
    forecast && (
      <span class="forecast" data-matchup={forecast.matchup}>
        <span aria-hidden="true">{battleText.matchupSigns[forecast.matchup]} </span>
        {forecast.label}
        {forecast.guard && ` · ${forecast.guard}`}
        {hasDamage && forecast.damage && ` · ${damageText([forecast.damage])}`}
      </span>
    )
  );
}
