// The missions under way, each with its progress, and those already done.
import { Panel } from "../panels/Panel";
import { Bar } from "../parts/Bar";
import { Sprite } from "../parts/Sprite";
import { missionsText } from "../text/missions";
import type { MissionCard, MissionsView } from "../views";
import "./missions.css";

export function Missions({ missions }: { missions: MissionsView }) {
  const { under_way, done, total, honours } = missions;
  return (
    <Panel id="missions" title={missionsText.title}>
      <Honours titles={honours} />
      {under_way.length === 0 && <p class="soft">{missionsText.none}</p>}
      <ul class="missions">
        {under_way.map((mission) => (
          <Mission key={mission.id} mission={mission} />
        ))}
      </ul>
      {done.length > 0 && (
        <details class="fold">
          <summary>{missionsText.done(done.length, total)}</summary>
          <p class="soft">{done.join(" · ")}</p>
        </details>
      )}
    </Panel>
  );
}

export function Honours({ titles }: { titles: string[] }) {
  if (titles.length === 0) return null;
  return <p class="honours">{titles.map(missionsText.honour).join(" ")}</p>;
}

function Mission({ mission }: { mission: MissionCard }) {
  const { name, description, ask, prize, route_name, is_here, is_lost, steps } = mission;
  return (
    <li class="mission" data-here={is_here} data-lost={is_lost} aria-label={name}>
      <h3>
        {name} {route_name && <span class="chip">{is_here ? missionsText.here : route_name}</span>}
      </h3>
      <p class="soft">{description}</p>
      <strong>{ask}</strong>
      {steps.map((step) => (
        <div key={step.name} class="mission-step">
          {step.look && <Sprite look={step.look} />}
          {steps.length > 1 && <span>{step.name}</span>}
          <Bar kind="xp" label={step.name ?? ask} meter={step.progress} />
          <span>{missionsText.count(step.progress)}</span>
        </div>
      ))}
      <small>{is_lost ? missionsText.lost : missionsText.prize(prize)}</small>
    </li>
  );
}
