// What is known of each fighter, in words as well as colours. A tap on a card explains it.
import type { ComponentChildren } from "preact";
import { Counted } from "../effects/Counted";
import { Bar } from "../parts/Bar";
import { StatusChip, TypeChips } from "../parts/Chips";
import { useAct } from "../playback/actor";
import { usePlayback } from "../playback/context";
import { Explain, fighterNotes, type Note } from "../stage/Explain";
import { companyText } from "../text/company";
import { friendsText } from "../text/friends";
import { battleText } from "../text/journey";
import { pokemonText } from "../text/pokemon";
import type { FighterView, Meter, Sheet, Tag } from "../views";

const rules = (primer: Tag[], ...ids: string[]): Note[] =>
  primer.filter(({ id }) => ids.includes(id)).map((tag) => ({ tag }));

export function FoeCard({ foe, primer }: { foe: FighterView; primer: Tag[] }) {
  const friendship = usePlayback().stage.value.friendship[foe.uid];
  const notes = rules(primer, "guard", ...(foe.guard?.value ? ["ruin"] : []));
  return (
    <Card fighter={foe} notes={notes} marks={<TypeChips types={foe.types} />}>
      {foe.guard && <Guard name={foe.name} guard={foe.guard} />}
      {friendship && (
        <div class="plate-friendship">
          <span aria-hidden="true">♥</span>
          <Bar kind="friendship" label={friendsText.friendshipOf(foe.name)} meter={friendship} />
        </div>
      )}
    </Card>
  );
}

/** The engine counts in halves, and a diamond is a whole point. */
function Guard({ name, guard: { value, full } }: { name: string; guard: Meter }) {
  const fills = Array.from({ length: full / 2 }, (_, at) => Math.min(2, value - 2 * at));
  return (
    // biome-ignore lint/a11y/useSemanticElements: a native meter cannot be drawn as diamonds.
    <div
      class="guard"
      role="meter"
      aria-label={companyText.guardOf(name)}
      aria-valuemin={0}
      aria-valuemax={full / 2}
      aria-valuenow={value / 2}
    >
      {value === 0 ? (
        <strong class="guard-broken">✸ {companyText.ruin}</strong>
      ) : (
        <>
          <span>{companyText.guard}</span>
          {fills.map((fill, at) => (
            <i key={at} data-halves={Math.max(0, fill)} />
          ))}
        </>
      )}
    </div>
  );
}

interface MemberCardProps {
  member: FighterView;
  primer: Tag[];
  /** What it will do this round, once that is known. */
  intent: string | null;
  isChoosing: boolean;
}

export function MemberCard({ member, primer, intent, isChoosing }: MemberCardProps) {
  const { post } = member;
  const calling = post ? [{ tag: post.calling, aside: companyText.calling }] : [];
  const quarry = post?.is_quarry && <span class="chip chip-quarry">◎ {companyText.quarry}</span>;
  return (
    <Card
      fighter={member}
      notes={[...calling, ...rules(primer, "threat")]}
      marks={quarry}
      isChoosing={isChoosing}
    >
      <div class="fighter-post">
        <span class={intent ? "fighter-intent" : ""}>{intent ?? post?.calling.label}</span>
        {post && <span>{companyText.threat(post.threat)}</span>}
      </div>
    </Card>
  );
}

export function FallenCard({ member: { name, hp } }: { member: Sheet }) {
  return (
    <div class="fighter-card">
      <div class="fighter-name">
        <strong>{name}</strong>
      </div>
      <div class="fighter-health">
        <Bar kind="hp" label={pokemonText.hpOf(name)} meter={hp} />
        <span>0/{hp.full}</span>
      </div>
      <div class="fighter-post">
        <span>✕ {companyText.fallen}</span>
      </div>
    </div>
  );
}

interface CardProps {
  fighter: FighterView;
  notes: Note[];
  marks: ComponentChildren;
  isChoosing?: boolean;
  children: ComponentChildren;
}

function Card({ fighter, notes, marks, isChoosing, children }: CardProps) {
  const { name, hp, level, stages, conditions, status } = fighter;
  const isActing = useAct(fighter.uid) !== null;
  const stageLabels = stages.map(({ label, stage }) => battleText.stage(label, stage));
  const stageNotes = stageLabels.map((label) => ({ tag: { id: label, label, description: "" } }));
  return (
    <div
      class="fighter-card"
      aria-current={isChoosing || undefined}
      data-acting={isActing || undefined}
    >
      <div class="fighter-name">
        <strong>{name}</strong>
        <span>{pokemonText.level(level)}</span>
      </div>
      <div class="fighter-health">
        <Bar kind="hp" label={pokemonText.hpOf(name)} meter={hp} />
        <span>
          <Counted value={hp.value} />/{hp.full}
        </span>
      </div>
      {children}
      <div class="fighter-marks">
        {marks}
        <StatusChip status={status} />
        {conditions
          .filter(({ tag }) => tag.id !== "ruin")
          .map(({ tag }) => (
            <span key={tag.id} class="chip">
              {tag.label}
            </span>
          ))}
        {stages.map(({ stat, stage }, at) => (
          <span key={stat} class={`chip ${stage > 0 ? "chip-up" : "chip-down"}`}>
            {stageLabels[at]}
          </span>
        ))}
      </div>
      <Explain title={name} notes={[...notes, ...fighterNotes(fighter), ...stageNotes]} />
    </div>
  );
}
