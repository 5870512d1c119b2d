// The ship's upgrades, as sold in flight, on the map and at a Station.

import { UPGRADES } from "../rules/balance";
import { levelsOf } from "../rules/figures";
import { ABOUT, TEXTS } from "../texts";
import { upgradeFacts } from "./facts";
import { Portrait } from "./Pictures";
import { Facts, OrderButton, type Props, Tool } from "./parts";

export function Upgrades({ session }: Props) {
  const { run } = session;
  return (
    <ul class="upgrades">
      {UPGRADES.map((id) => {
        const { name } = run.balance.upgrades[id];
        return (
          <li key={id}>
            <Portrait of={id} />
            <h3>
              {name} <small>{TEXTS.levelOf(run.upgrades[id], levelsOf(run.balance, id))}</small>
            </h3>
            <p>{ABOUT[id]}</p>
            <Facts facts={upgradeFacts(run, id)} />
            <OrderButton session={session} order={{ type: "fit", upgrade: id }}>
              <span class="visually-hidden">
                {TEXTS.buy} {name}
              </span>
            </OrderButton>
          </li>
        );
      })}
    </ul>
  );
}

export function ShipPanel({ session }: Props) {
  return (
    <section class="panel ship-panel" aria-label={TEXTS.shipUpgrades}>
      <header>
        <h2>{TEXTS.shipUpgrades}</h2>
        <Tool icon="close" label={TEXTS.close} onClick={() => session.toggleShip()} />
      </header>
      <Upgrades session={session} />
    </section>
  );
}
