// The row under the commands, and the drawers that it opens over the fight.
import { useState } from "preact/hooks";
import { Bag } from "../bag/Bag";
import { BattleNotes } from "../battle/BattleDetails";
import { GimmickRow } from "../battle/GimmickRow";
import { AlliesPanel } from "../friends/AlliesPanel";
import { useJourney } from "../journey/context";
import { OfferButton, Refusals } from "../journey/OfferButton";
import { SheetPanel } from "../panels/SheetPanel";
import { Dialog } from "../parts/Dialog";
import { Icon, type IconName } from "../parts/Icon";
import { useKeys } from "../parts/useKeys";
import { Notes } from "../stage/Explain";
import { companyText } from "../text/company";
import { battleText, itemsText } from "../text/journey";
import type { BattleView, CompanyView } from "../views";
import type { Round } from "./round";

const DRAWERS = {
  bag: { title: itemsText.bag, icon: "bag", key: "M" },
  snack: { title: companyText.snack, icon: "heal", key: "P" },
  special: { title: companyText.special, icon: "crown", key: "G" },
  party: { title: companyText.party, icon: "flag", key: "C" },
  help: { title: companyText.help, icon: "info", key: "D" },
} satisfies Record<string, { title: string; icon: IconName; key: string }>;

type Drawer = keyof typeof DRAWERS;

interface FightDrawersProps {
  battle: BattleView;
  company: CompanyView;
  round: Round;
}

export function FightDrawers({ battle, company, round }: FightDrawersProps) {
  const { player } = useJourney();
  const [open, setOpen] = useState<Drawer | null>(null);
  const close = () => setOpen(null);
  const pull = (drawer: Drawer) => {
    player.skip();
    setOpen(drawer);
  };
  const drawers: Drawer[] = [
    "bag",
    ...(battle.courting ? (["snack"] as const) : []),
    ...(battle.gimmicks.length > 0 ? (["special"] as const) : []),
    "party",
    "help",
  ];
  useKeys({
    ...Object.fromEntries(drawers.map((one) => [DRAWERS[one].key.toLowerCase(), () => pull(one)])),
    f: () => round.take(battle.flee),
  });

  return (
    <div class="fight-handles">
      {drawers.map((drawer) => (
        <button
          key={drawer}
          type="button"
          class="button"
          aria-keyshortcuts={DRAWERS[drawer].key}
          onClick={() => pull(drawer)}
        >
          <Icon name={DRAWERS[drawer].icon} />
          {DRAWERS[drawer].title}
        </button>
      ))}
      <OfferButton offer={battle.flee} shortcut="F">
        <Icon name="flee" />
        {battleText.flee}
      </OfferButton>
      {open && (
        <Dialog title={DRAWERS[open].title} onClose={close}>
          {open === "bag" && <Bag divisions={player.view.value.bag} onUsed={close} />}
          {open === "snack" && <Snacks snacks={company.snacks} onTaken={close} />}
          {open === "special" && <GimmickRow buttons={battle.gimmicks} onTaken={close} />}
          {open === "party" && <Party switches={company.switches} />}
          {open === "help" && <Help battle={battle} company={company} round={round} />}
        </Dialog>
      )}
    </div>
  );
}

function Snacks({ snacks, onTaken }: Pick<CompanyView, "snacks"> & { onTaken: () => void }) {
  return (
    <>
      <p class="soft">{snacks.length > 0 ? companyText.snackHelp : companyText.noSnack}</p>
      {snacks.map(({ label, offer }) => (
        <OfferButton key={label} offer={offer} class="large target" onTaken={onTaken}>
          {label}
        </OfferButton>
      ))}
      <Refusals offers={snacks.map(({ offer }) => offer)} />
    </>
  );
}

function Party({ switches }: Pick<CompanyView, "switches">) {
  const view = useJourney().player.view.value;
  return (
    <>
      {switches.length > 0 && (
        <fieldset class="automatic-switches">
          <legend>{companyText.automatic}</legend>
          {switches.map(({ uid, name, is_on, flip }) => (
            <OfferButton key={uid} offer={flip} class={is_on ? "secondary" : ""} isPressed={is_on}>
              <span aria-hidden="true">{is_on ? "☑" : "☐"}</span>
              {name}
            </OfferButton>
          ))}
          <p class="soft">{companyText.automaticHelp}</p>
        </fieldset>
      )}
      <SheetPanel party={view.party.slice(0, 1)} stakes={view.stakes} />
      <AlliesPanel view={view} />
    </>
  );
}

function Help({ battle, company, round: { current } }: FightDrawersProps) {
  const skills = current?.skills ?? [];
  return (
    <>
      <h3>{companyText.helpTitle}</h3>
      <Notes notes={company.primer.map((tag) => ({ tag }))} />
      {current && <h3>{current.name}</h3>}
      <Notes notes={skills.map(({ skill }) => ({ tag: skill.tag, aside: companyText.skill }))} />
      <BattleNotes battle={{ ...battle, moves: current?.moves ?? [] }} />
    </>
  );
}
