// Badges, species and gimmicks: those won, and how far the others are.
import { addresses } from "../addresses";
import { Loaded } from "../hub/Hub";
import type { HubProps } from "../hub/screens";
import { replace } from "../navigation";
import { achievementsText, outOf } from "../text/career";
import { type AchievementsView, fetchAchievements, type Medal } from "./career";
import { Medals, Shelf, Switch } from "./pieces";
import { Unlocks } from "./Unlocks";

const SECTIONS = [
  { part: "badges", title: achievementsText.badges, Section: Badges },
  { part: "especies", title: achievementsText.species, Section: Species },
  { part: "gimmicks", title: achievementsText.gimmicks, Section: Gimmicks },
] as const;

export function AchievementsScreen({ parts }: HubProps) {
  const { part, Section } = SECTIONS.find((one) => one.part === parts[0]) ?? SECTIONS[0];
  return (
    <div class="career-page">
      <Switch
        label={achievementsText.sections}
        options={SECTIONS.map((one) => [one.part, one.title])}
        chosen={part}
        onChoose={(next) => replace(addresses.hub("conquistas", next))}
      />
      <Loaded fetch={fetchAchievements}>{(view) => <Section view={view} />}</Loaded>
    </div>
  );
}

const earnedOf = (medals: Medal[]) =>
  outOf(medals.filter((medal) => medal.is_earned).length, medals.length);

function Note({ text }: { text: string }) {
  return (
    <div class="career-note card">
      <p>{text}</p>
      <small class="soft">{achievementsText.easy}</small>
    </div>
  );
}

function Badges({ view }: { view: AchievementsView }) {
  return (
    <>
      <Note text={view.perks || achievementsText.noPerks} />
      {view.badges.map(({ title, medals }) => (
        <Shelf key={title} title={title} count={earnedOf(medals)}>
          <Medals medals={medals} />
        </Shelf>
      ))}
    </>
  );
}

function Species({ view }: { view: AchievementsView }) {
  return (
    <>
      <Unlocks view={view.unlocks} />
      <Shelf
        title={achievementsText.elusive}
        count={earnedOf(view.elusive)}
        rule={achievementsText.elusiveRule}
      >
        <Medals medals={view.elusive} />
      </Shelf>
    </>
  );
}

function Gimmicks({ view }: { view: AchievementsView }) {
  return (
    <>
      <Note text={achievementsText.gimmicksRule} />
      {view.gimmicks.map(({ title, rule, medals }) => (
        <Shelf key={title} title={title} rule={rule}>
          {medals.length > 0 ? <Medals medals={medals} /> : <p>{achievementsText.notBegun}</p>}
        </Shelf>
      ))}
    </>
  );
}
