// The HUD of a stretch.

import { shieldOf } from "../flight/damage";
import { isBlockaded, metresLeft } from "../flight/flight";
import type { HardpointId } from "../rules/balance";
import { maxHull, maxShield } from "../rules/figures";
import { ABOUT, HINTS, TEXTS } from "../texts";
import { Abilities, Plan, Shop } from "./Console";
import { DefenceCard, HardpointCard } from "./cards";
import { Gauge, OrderButton, type Props, Scrap, SoundSwitch, Tool } from "./parts";
import { ReportButton } from "./reporting";
import { ShipPanel } from "./Upgrades";

/** Below this share of the hull, its gauge and the screen's edge turn red. */
const CRITICAL = 0.3;

export function HullGauge({ session: { run } }: Props) {
  const plating = `${run.balance.upgrades.plating.name} ${run.upgrades.plating}`;
  const kind = run.hull < maxHull(run) * CRITICAL ? "critical" : "hull";
  return (
    <Gauge kind={kind} label={TEXTS.hull} note={plating} value={run.hull} max={maxHull(run)} />
  );
}

export function Wallet({ session }: Props) {
  return (
    <div class="wallet">
      <Scrap amount={session.run.scrap} />
    </div>
  );
}

export function Cockpit({ session }: Props) {
  const { flight, run, hand, hints, isPaused, isFast } = session;
  const shield = maxShield(run);
  return (
    <div class="cockpit">
      <header class="dashboard">
        <div class="gauges">
          <HullGauge session={session} />
          {shield > 0 && (
            <Gauge kind="shield" label={TEXTS.shield} value={shieldOf(flight)} max={shield} />
          )}
        </div>
        <Wallet session={session} />
        <Progress session={session} />
        <div class="tools">
          <Tool
            icon={isPaused ? "play" : "pause"}
            label={TEXTS.pause}
            isOn={isPaused}
            onClick={() => session.togglePause()}
          />
          <Tool
            icon="fast"
            label={TEXTS.doubleSpeed}
            isOn={isFast}
            onClick={() => session.toggleSpeed()}
          />
          <SoundSwitch session={session} />
        </div>
      </header>
      <div class="clear">
        <div class="notices">
          {isPaused ? <Paused session={session} /> : <Departure session={session} />}
          {hints.current && <p class="hint">{HINTS[hints.current]}</p>}
        </div>
        {hand.isShipOpen ? <ShipPanel session={session} /> : <Inspector session={session} />}
      </div>
      <Plan session={session} />
      <Shop session={session} />
      <Abilities session={session} />
    </div>
  );
}

function Progress({ session: { flight, run } }: Props) {
  const { balance } = run;
  const { cruiser } = flight;
  const left = metresLeft(flight);
  const isBlocked = cruiser && isBlockaded(flight);
  return (
    <div class="gauges progress">
      <Gauge
        kind="route"
        label={balance.stretches[flight.kind].name}
        note={TEXTS.leg(run.path.length, run.route.length)}
        value={flight.distance}
        max={balance.voyage.standard.length}
        reading={isBlocked && left === 0 ? TEXTS.blockaded : TEXTS.metres(left)}
      />
      {isBlocked && (
        <Gauge
          kind="cruiser"
          label={balance.enemies.cruiser.name}
          value={cruiser.health}
          max={cruiser.maxHealth}
        />
      )}
    </div>
  );
}

function Departure({ session }: Props) {
  if (session.run.phase !== "gate") return null;
  return (
    <div class="panel banner">
      <p>{ABOUT[session.flight.kind]}</p>
      <button type="button" class="button primary" onClick={() => session.depart()}>
        {TEXTS.depart}
      </button>
    </div>
  );
}

function Paused({ session }: Props) {
  return (
    <div class="panel banner">
      <h2>{TEXTS.paused}</h2>
      <button type="button" class="button primary" onClick={() => session.togglePause()}>
        {TEXTS.unpause}
      </button>
      <button
        type="button"
        class="button"
        title={TEXTS.leaveFlight}
        onClick={() => session.showTitle()}
      >
        {TEXTS.leave}
      </button>
      <ReportButton session={session} />
    </div>
  );
}

/** What is selected or in hand. With neither, it is the tooltip of the hardpoint under the mouse. */
function Inspector({ session }: Props) {
  const { holding, selected, hovered } = session.hand;
  const at = selected ?? hovered;
  if (holding) {
    const { name } = session.run.balance.defences[holding];
    const old = selected && session.run.mounts[selected];
    return (
      <section class="panel inspector" aria-label={name}>
        <DefenceCard session={session} id={holding} />
        {selected && old && old.defence !== holding ? (
          <OrderButton session={session} order={{ type: "mount", at: selected, defence: holding }}>
            {TEXTS.swap(session.run.balance.defences[old.defence].name)}
          </OrderButton>
        ) : (
          session.run.unlocked.includes(holding) && <p class="prompt">{TEXTS.pickHardpoint}</p>
        )}
      </section>
    );
  }
  if (!at) return null;
  return (
    <section class="panel inspector" role={selected ? undefined : "tooltip"}>
      <HardpointCard session={session} at={at} />
      {selected && session.run.mounts[at] && <Actions session={session} at={at} />}
    </section>
  );
}

function Actions({ session, at }: Props & { at: HardpointId }) {
  if (session.hand.isMoving) return <p class="prompt">{TEXTS.pickDestination}</p>;
  return (
    <div class="actions">
      <OrderButton session={session} order={{ type: "improve", at }}>
        {TEXTS.improve}
      </OrderButton>
      <OrderButton session={session} order={{ type: "sell", at }} tone="">
        {TEXTS.sell}
      </OrderButton>
      {session.run.phase === "gate" && (
        <button
          type="button"
          class="button"
          onClick={() => Object.assign(session.hand, { isMoving: true })}
        >
          {TEXTS.move}
        </button>
      )}
    </div>
  );
}
