// Asks each member of the party in turn for a move, a skill or a wait, and then for a target.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ForecastLabel, MOVE_KEYS, MoveKey } from "../battle/MoveKey";
import { useJourney } from "../journey/context";
import { Icon } from "../parts/Icon";
import { notify } from "../parts/notices";
import { useKeys } from "../parts/useKeys";
import { companyText } from "../text/company";
import { battleText } from "../text/journey";
import type { Aim, MemberTurn, SkillButton } from "../views";
import type { Round } from "./round";

const SKILL_KEYS = "zx";

/** A move or a skill, by its name. */
interface Deed {
  label: string;
  aims: Aim[];
}

const keyed = (keys: string, actions: (() => void)[]) =>
  Object.fromEntries(actions.map((action, at) => [keys.charAt(at), action]));
const shortcut = (keys: string, at: number) => keys.charAt(at).toUpperCase();

export function Commands({ round }: { round: Round }) {
  const { player } = useJourney();
  const { current, asked, chosen } = round;
  const [pending, setPending] = useState<{ member: MemberTurn; deed: Deed } | null>(null);
  const aiming = pending && pending.member === current ? pending.deed : null;

  const pick = (deed: Deed) => {
    const usable = deed.aims.filter(({ offer }) => !offer.refusal);
    const only = usable[0] ?? deed.aims[0];
    const mustAsk = current && usable.length > 1 && !player.isPlaying.value;
    setPending(mustAsk ? { member: current, deed } : null);
    if (!mustAsk && only) round.choose(only.offer, deed.label);
  };
  const back = () => {
    if (player.isPlaying.value) player.skip();
    else if (aiming) setPending(null);
    else if (chosen.length > 0) round.undo();
    else notify(companyText.nothingToUndo);
  };
  useKeys({ backspace: back, r: round.send, ...(!player.isPlaying.value && { escape: back }) });
  const choices = useKeptFocus(`${current?.uid} ${aiming?.label}`);

  return (
    <>
      <header class="command-prompt">
        <button
          type="button"
          class="button"
          aria-disabled={!aiming && chosen.length === 0}
          aria-keyshortcuts="Escape"
          onClick={back}
        >
          <Icon name="back" />
          {companyText.back}
        </button>
        <h2 aria-live="polite">
          {aiming && companyText.aim(aiming.label)}
          {!aiming && (current ? companyText.turnOf(current.name) : companyText.allSettled)}
          {current && <small>{companyText.step(asked.indexOf(current) + 1, asked.length)}</small>}
        </h2>
        <button
          type="button"
          class="button"
          aria-label={companyText.improviseHelp}
          aria-keyshortcuts="R"
          onClick={round.send}
        >
          {companyText.improvise}
        </button>
      </header>
      <div ref={choices} class="command-choices">
        {aiming && <Targets deed={aiming} pick={pick} />}
        {!aiming && current && <Deeds member={current} pick={pick} round={round} />}
        {!current && (
          <button type="button" class="button primary large" onClick={round.send}>
            {companyText.goOn}
          </button>
        )}
      </div>
    </>
  );
}

/** When the button that had the focus is gone, the first of the new ones gets it. */
function useKeptFocus(step: string) {
  const choices = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (document.activeElement === document.body) choices.current?.querySelector("button")?.focus();
  }, [step]);
  return choices;
}

interface DeedsProps {
  member: MemberTurn;
  round: Round;
  pick: (deed: Deed) => void;
}

function Deeds({ member, round, pick }: DeedsProps) {
  const moves = member.moves.map(
    ({ move, aims }) =>
      () =>
        pick({ label: move.name, aims }),
  );
  const skills = member.skills.map(
    ({ skill, aims }) =>
      () =>
        pick({ label: skill.tag.label, aims }),
  );
  const wait = () => round.choose(member.wait, companyText.wait);
  useKeys({ ...keyed(MOVE_KEYS, moves), ...keyed(SKILL_KEYS, skills), e: wait });
  return (
    <>
      <fieldset class="move-keys" aria-label={battleText.moves}>
        {member.moves.map((button, at) => (
          <MoveKey
            key={button.move.id}
            button={button}
            shortcut={shortcut(MOVE_KEYS, at)}
            onChoose={() => moves[at]?.()}
          />
        ))}
      </fieldset>
      <fieldset class="skill-keys" aria-label={companyText.skills}>
        {member.skills.map((button, at) => (
          <SkillKey
            key={button.skill.tag.id}
            button={button}
            shortcut={shortcut(SKILL_KEYS, at)}
            onChoose={() => skills[at]?.()}
          />
        ))}
        <button type="button" class="button" aria-keyshortcuts="E" onClick={wait}>
          {companyText.wait}
        </button>
      </fieldset>
    </>
  );
}

interface SkillKeyProps {
  button: SkillButton;
  shortcut: string;
  onChoose: () => void;
}

function SkillKey({ button: { skill, aims }, shortcut, onChoose }: SkillKeyProps) {
  const refusal = aims[0]?.offer.refusal;
  return (
    <button
      type="button"
      class="button secondary skill-key"
      aria-disabled={Boolean(refusal)}
      aria-keyshortcuts={shortcut}
      onClick={onChoose}
    >
      <span>
        <span aria-hidden="true">✦ </span>
        {skill.tag.label}
        <small>{refusal ?? skill.gist}</small>
      </span>
    </button>
  );
}

function Targets({ deed: { label, aims }, pick }: { deed: Deed; pick: (deed: Deed) => void }) {
  const picks = aims.map((aim) => () => pick({ label, aims: [aim] }));
  useKeys(keyed(MOVE_KEYS, picks));
  return (
    <fieldset class="target-keys" aria-label={companyText.aim(label)}>
      {aims.map(({ target, target_name, forecast, offer }, at) => (
        <button
          key={target}
          type="button"
          class="button"
          aria-disabled={offer.refusal !== null}
          aria-keyshortcuts={shortcut(MOVE_KEYS, at)}
          onClick={picks[at]}
        >
          <span>
            {target_name}
            <ForecastLabel forecast={forecast} hasDamage />
          </span>
        </button>
      ))}
    </fieldset>
  );
}
