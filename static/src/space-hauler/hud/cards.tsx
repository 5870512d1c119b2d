// What a thing does and its figures: the content of tooltips and of the selection's panel.

import { isSabotaged } from "../flight/guns";
import type { AbilityId, DefenceId, HardpointId } from "../rules/balance";
import { hasHardpoint, podOf } from "../rules/figures";
import { ABILITY_KEYS } from "../session/controls";
import { ABOUT, TEXTS } from "../texts";
import { abilityFacts, defenceFacts } from "./facts";
import { Facts, type Props, Scrap } from "./parts";

export function DefenceCard({ session: { run }, id }: Props & { id: DefenceId }) {
  const { name, cost, unlock_after } = run.balance.defences[id];
  return (
    <>
      <h3>
        {name} <Scrap amount={cost} />
      </h3>
      <p class="about">{ABOUT[id]}</p>
      <Facts facts={defenceFacts(run.balance, id)} />
      {!run.unlocked.includes(id) && <p class="alarm">{TEXTS.unlocksAfter(unlock_after)}</p>}
    </>
  );
}

export function HardpointCard({ session: { run, flight }, at }: Props & { at: HardpointId }) {
  const { balance } = run;
  const mount = run.mounts[at];
  const place = balance.hardpoints[at].name;
  const pod = podOf(at);
  if (!mount) {
    const isMissing = pod && !hasHardpoint(run, at);
    return (
      <>
        <h3>{place}</h3>
        <p>{isMissing ? TEXTS.needsPod(balance.upgrades[pod].name) : TEXTS.pickDefence}</p>
      </>
    );
  }
  return (
    <>
      <h3>{balance.defences[mount.defence].name}</h3>
      <p class="where">
        {place} · {TEXTS.levelOf(mount.level, balance.ship.hauler.max_level)}
      </p>
      <p class="about">{ABOUT[mount.defence]}</p>
      <Facts facts={defenceFacts(balance, mount.defence, mount.level)} />
      {isSabotaged(flight, at) && <p class="alarm">{TEXTS.sabotaged}</p>}
    </>
  );
}

export function AbilityCard({ session: { run }, id }: Props & { id: AbilityId }) {
  return (
    <>
      <h3>{TEXTS.withKey(run.balance.abilities[id].name, ABILITY_KEYS[id])}</h3>
      <p>{ABOUT[id]}</p>
      <Facts facts={abilityFacts(run.balance, id)} />
    </>
  );
}
