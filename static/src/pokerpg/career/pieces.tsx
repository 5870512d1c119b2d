// What the career's screens are made of: headed sections, figures, medals and switches.
import type { ComponentChildren } from "preact";
import { Bar } from "../parts/Bar";
import { iconUrl } from "../parts/Sprite";
import { achievementsText } from "../text/career";
import type { Look } from "../views";
import type { Medal } from "./career";
import "./pieces.css";

interface ShelfProps {
  title: string;
  count?: string;
  rule?: string;
  children: ComponentChildren;
}

export function Shelf({ title, count, rule, children }: ShelfProps) {
  return (
    <section class="career-shelf" aria-label={title}>
      <header>
        <h2>{title}</h2>
        {count && <span class="chip">{count}</span>}
      </header>
      {rule && <p class="soft">{rule}</p>}
      {children}
    </section>
  );
}

export function Numbers({ of }: { of: [label: string, value: string][] }) {
  return (
    <dl class="career-numbers">
      {of.map(([label, value]) => (
        <div key={label}>
          <dt class="soft">{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function SpeciesIcon({ look }: { look: Look }) {
  return <img class="species-icon" src={iconUrl(look)} alt="" loading="lazy" />;
}

interface SwitchProps<Id> {
  label: string;
  options: [Id, string][];
  chosen: Id;
  onChoose: (id: Id) => void;
}

export function Switch<Id>({ label, options, chosen, onChoose }: SwitchProps<Id>) {
  return (
    <fieldset class="career-switch" aria-label={label}>
      {options.map(([id, text]) => (
        <button
          key={text}
          type="button"
          class={id === chosen ? "button secondary" : "button"}
          aria-pressed={id === chosen}
          onClick={() => onChoose(id)}
        >
          {text}
        </button>
      ))}
    </fieldset>
  );
}

export function Medals({ medals }: { medals: Medal[] }) {
  return (
    <ul class="medals">
      {medals.map((medal) => (
        <MedalCard key={medal.id} medal={medal} />
      ))}
    </ul>
  );
}

function MedalCard({ medal }: { medal: Medal }) {
  const { name, look, symbol, type, detail, reward, tracks = [], is_earned } = medal;
  return (
    <li class="medal" data-earned={is_earned} data-type={type ?? undefined}>
      <span class="medal-face" aria-hidden="true">
        {look ? <SpeciesIcon look={look} /> : symbol}
      </span>
      <div>
        <h3>
          {name}
          {is_earned && tracks.length > 0 && (
            <span class="chip chip-boss">{achievementsText.earned}</span>
          )}
        </h3>
        {detail && <p class="soft">{detail}</p>}
        {tracks.map(({ label, meter }) => (
          <div key={label} class="medal-track">
            <span>{label}</span>
            <b>{achievementsText.progress(meter)}</b>
            {!is_earned && <Bar kind="stat" label={label} meter={meter} />}
            {!is_earned && meter.value < meter.full && (
              <small class="soft">{achievementsText.missing(meter.full - meter.value)}</small>
            )}
          </div>
        ))}
        {reward && (
          <p>
            <b>{achievementsText.reward}</b> {reward}
          </p>
        )}
      </div>
    </li>
  );
}
