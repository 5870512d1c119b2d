// The controls of a stretch: the ship's plan, the bar of defences and the abilities.

import type { ComponentChildren } from "preact";
import { isReady } from "../flight/abilities";
import { isSabotaged } from "../flight/guns";
import { ABILITIES, DEFENCES, HARDPOINTS, type HardpointId, UPGRADES } from "../rules/balance";
import { hasHardpoint } from "../rules/figures";
import { quote } from "../rules/orders";
import { ABILITY_KEYS } from "../session/controls";
import { SHORT, TEXTS } from "../texts";
import { AbilityCard, DefenceCard } from "./cards";
import { Icon, Portrait } from "./Pictures";
import { type Props, Scrap } from "./parts";

/** Shown by CSS while its control is under the mouse, held by a finger or has the focus. */
function Tip({ id, children }: { id: string; children: ComponentChildren }) {
  return (
    <div id={`tip-${id}`} role="tooltip" class="panel tip">
      {children}
    </div>
  );
}

export function Plan({ session }: Props) {
  return (
    <section class="plan" aria-label={TEXTS.hardpoints}>
      {HARDPOINTS.map((at) => (
        <Socket key={at} session={session} at={at} />
      ))}
    </section>
  );
}

function Socket({ session, at }: Props & { at: HardpointId }) {
  const { run, flight, hand } = session;
  const { name, facing } = run.balance.hardpoints[at];
  const mount = run.mounts[at];
  const exists = hasHardpoint(run, at);
  const holds = mount
    ? `${run.balance.defences[mount.defence].name}, ${TEXTS.level(mount.level)}`
    : TEXTS.free;
  const point = (hovered?: HardpointId) => Object.assign(session.hand, { hovered });
  return (
    <button
      type="button"
      class="tile socket"
      style={{ gridArea: at, "--facing": `${-facing}deg` }}
      aria-label={`${name}: ${holds}`}
      aria-pressed={hand.selected === at}
      aria-disabled={!exists}
      data-inviting={exists && (hand.isMoving || (hand.holding && !mount)) ? "" : undefined}
      data-sabotaged={isSabotaged(flight, at) ? "" : undefined}
      onClick={() => session.touch(at)}
      onPointerEnter={(event) => event.pointerType === "mouse" && point(at)}
      onPointerLeave={() => point()}
      onFocus={() => point(at)}
      onBlur={() => point()}
    >
      {mount ? <Portrait of={mount.defence} /> : <Icon of={exists ? "arrow" : "lock"} />}
      {mount ? <b class="rank">{mount.level}</b> : exists && <small>{SHORT[at]}</small>}
    </button>
  );
}

export function Shop({ session }: Props) {
  const { run, hand } = session;
  const canFit = UPGRADES.some((upgrade) => !quote(run, { type: "fit", upgrade }).refusal);
  return (
    <section class="shop" aria-label={TEXTS.defences}>
      {DEFENCES.map((id, index) => {
        const { name, cost } = run.balance.defences[id];
        const isLocked = !run.unlocked.includes(id);
        return (
          <div key={id} class="tipped">
            <button
              type="button"
              class="tile ware"
              aria-label={name}
              aria-describedby={`tip-${id}`}
              aria-pressed={hand.holding === id}
              data-dim={isLocked || cost > run.scrap ? "" : undefined}
              onClick={() => session.hold(id)}
            >
              <kbd>{index + 1}</kbd>
              <Portrait of={id} />
              <small>{SHORT[id]}</small>
              {isLocked ? <Icon of="lock" /> : <Scrap amount={cost} />}
            </button>
            <Tip id={id}>
              <DefenceCard session={session} id={id} />
            </Tip>
          </div>
        );
      })}
      <button
        type="button"
        class="tile ware ware-ship"
        aria-label={TEXTS.ship}
        aria-expanded={hand.isShipOpen === true}
        data-inviting={canFit ? "" : undefined}
        onClick={() => session.toggleShip()}
      >
        <kbd>N</kbd>
        <Icon of="ship" />
        <small>{TEXTS.ship}</small>
      </button>
    </section>
  );
}

export function Abilities({ session }: Props) {
  const { flight, run } = session;
  return (
    <section class="abilities" aria-label={TEXTS.abilities}>
      {ABILITIES.map((id) => {
        const { name, cooldown } = run.balance.abilities[id];
        const left = flight.cooldowns[id];
        return (
          <div key={id} class="tipped">
            <button
              type="button"
              class={`tile ability ability-${id}`}
              style={{ "--left": left / cooldown }}
              aria-label={name}
              aria-describedby={`tip-${id}`}
              aria-disabled={!isReady(flight, id)}
              onClick={() => session.use(id)}
            >
              <kbd>{ABILITY_KEYS[id]}</kbd>
              <Icon of={id} />
              <small>{name}</small>
              {left > 0 && <b class="countdown">{Math.ceil(left)}</b>}
            </button>
            <Tip id={id}>
              <AbilityCard session={session} id={id} />
            </Tip>
          </div>
        );
      })}
    </section>
  );
}
