// A Station: repairs, and the ship's upgrades.

import { maxHull } from "../rules/figures";
import { TEXTS } from "../texts";
import { HullGauge, Wallet } from "./Cockpit";
import { OrderButton, type Props } from "./parts";
import { Upgrades } from "./Upgrades";

const PATCH = 50;

export function Station({ session }: Props) {
  const { run } = session;
  return (
    <div class="split">
      <div class="clear" />
      <section class="panel station">
        <header>
          <h1>{TEXTS.station}</h1>
          <Wallet session={session} />
          <button type="button" class="button secondary" onClick={() => session.leaveStation()}>
            {TEXTS.leaveStation}
          </button>
        </header>
        <HullGauge session={session} />
        <p>{TEXTS.repairRate(run.balance.ship.hauler.repair_per_scrap)}</p>
        <div class="actions">
          <OrderButton session={session} order={{ type: "repair", hull: PATCH }}>
            {TEXTS.repair(PATCH)}
          </OrderButton>
          <OrderButton session={session} order={{ type: "repair", hull: maxHull(run) }}>
            {TEXTS.repairAll}
          </OrderButton>
        </div>
        <Upgrades session={session} />
      </section>
    </div>
  );
}
