// All that there is to know about each member of the party.
import { CallingNote } from "../company/CallingNote";
import { Bar } from "../parts/Bar";
import { Marks, StatusChip, TypeChips } from "../parts/Chips";
import { Sprite } from "../parts/Sprite";
import { Evolutions } from "../sheet/Evolutions";
import { HeldItem } from "../sheet/HeldItem";
import { MoveList } from "../sheet/MoveList";
import { figure } from "../text/common";
import { journeyText } from "../text/journey";
import { pokemonText } from "../text/pokemon";
import type { Meter, Sheet, Tag } from "../views";
import { Panel } from "./Panel";

const STAT_COLUMNS = ["value", "base", "iv", "ev"] as const;

export function SheetPanel({ party, stakes }: { party: Sheet[]; stakes: Tag }) {
  return (
    <Panel id="sheet" title={journeyText.sheet}>
      {party.map((sheet) => (
        <Member key={sheet.uid} sheet={sheet} />
      ))}
      <p class="stakes">
        <strong>{stakes.label}</strong> {stakes.description}
      </p>
    </Panel>
  );
}

export function Member({ sheet }: { sheet: Sheet }) {
  return (
    <article class="sheet">
      <header data-type={sheet.types[0]?.id}>
        <Sprite look={sheet.look} />
        <div>
          <h3>
            {sheet.name} <Marks gender={sheet.gender} look={sheet.look} />
          </h3>
          <p class="soft">
            {sheet.name !== sheet.species_name && `${sheet.species_name} · `}
            {pokemonText.level(sheet.level)}
          </p>
          <div class="chips">
            <TypeChips types={sheet.types} />
            <StatusChip status={sheet.status} />
          </div>
        </div>
      </header>
      <div class="gauges">
        <Gauge kind="hp" label={pokemonText.hp} meter={sheet.hp} />
        <Gauge kind="xp" label={pokemonText.xp} meter={sheet.xp} />
        <Gauge kind="stat" label={pokemonText.bond} meter={sheet.bond} />
      </div>
      {sheet.calling && <CallingNote calling={sheet.calling} />}
      <StatTable stats={sheet.stats} />
      <div>
        <Trait name={pokemonText.nature} tag={sheet.nature} />
        <Trait name={pokemonText.ability} tag={sheet.ability} />
        <HeldItem sheet={sheet} />
        <MoveList sheet={sheet} />
      </div>
      <Evolutions sheet={sheet} />
    </article>
  );
}

function Gauge(props: { kind: "hp" | "xp" | "stat"; label: string; meter: Meter }) {
  return (
    <div>
      <span>{props.label}</span>
      <Bar {...props} />
      <span>
        {figure(props.meter.value)}/{figure(props.meter.full)}
      </span>
    </div>
  );
}

export function Trait({ name, tag }: { name: string; tag: Tag }) {
  return (
    <details class="fold">
      <summary>
        <span class="soft">{name}</span> <strong>{tag.label}</strong>
      </summary>
      <p>{tag.description}</p>
    </details>
  );
}

export function StatTable({ stats }: { stats: Sheet["stats"] }) {
  return (
    <table class="stats" aria-label={pokemonText.stats}>
      <thead>
        <tr>
          <td />
          {STAT_COLUMNS.map((column) => (
            <th key={column} scope="col">
              {pokemonText.statColumns[column]}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {stats.map((stat) => (
          <tr key={stat.label} data-tilt={stat.tilt}>
            <th scope="row">
              {stat.label}{" "}
              {stat.tilt !== 0 && (
                <span role="img" aria-label={pokemonText.tilt(stat.tilt)}>
                  {stat.tilt > 0 ? "▲" : "▼"}
                </span>
              )}
            </th>
            {STAT_COLUMNS.map((column) => (
              <td key={column}>{stat[column]}</td>
            ))}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{pokemonText.total}</th>
          {STAT_COLUMNS.map((column) => (
            <td key={column}>{stats.reduce((sum, stat) => sum + stat[column], 0)}</td>
          ))}
        </tr>
      </tfoot>
    </table>
  );
}
