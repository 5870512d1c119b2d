// The foes above and the party below, each Pokémon in a column with its card.
import type { ComponentChildren } from "preact";
import { Backdrop } from "../backdrops/Backdrop";
import { BossSigns } from "../bosses/BossSigns";
import { Climate, climateOf } from "../effects/Climate";
import { Herald } from "../effects/Herald";
import { useQuake } from "../effects/useMotion";
import { useJourney } from "../journey/context";
import { PlaybackControls } from "../playback/PlaybackControls";
import { fieldTags } from "../stage/BattleScene";
import { FieldChips } from "../stage/Explain";
import { Figure } from "../stage/Figure";
import { companyText } from "../text/company";
import { fieldText } from "../text/field";
import { battleText } from "../text/journey";
import type { CompanyView, FighterView, Sheet } from "../views";
import { FallenCard, FoeCard, MemberCard } from "./Cards";
import type { Round } from "./round";
import "./battlefield.css";

interface BattlefieldProps {
  title: string;
  company: CompanyView;
  round: Round;
}

export function Battlefield({ title, company, round }: BattlefieldProps) {
  const { player } = useJourney();
  const { party, place } = player.view.value;
  const { biome } = place;
  const { scene } = player.stage.value;
  const isPlaying = player.isPlaying.value;

  const intent = (uid: number) => {
    const isAutomatic = company.switches.some((each) => each.uid === uid && each.is_on);
    const chosen = round.chosen.find((each) => each.uid === uid);
    return chosen ? `✓ ${chosen.label}` : isAutomatic ? companyText.automaticMark : null;
  };
  return (
    <section class="battlefield always-dark" aria-label={title} data-biome={biome}>
      <Backdrop biome={biome} />
      {scene && (
        <>
          <Climate ids={climateOf(scene)} />
          <Rank name="theirs" places={scene.theirs.fielded}>
            {(foe) => <FoeCard foe={foe} primer={company.primer} />}
          </Rank>
          <Rank name="ours" places={placesOf(party, scene.ours.fielded)}>
            {(member) => (
              <MemberCard
                member={member}
                primer={company.primer}
                intent={intent(member.uid)}
                isChoosing={!isPlaying && round.current?.uid === member.uid}
              />
            )}
          </Rank>
          <div class="battlefield-tags chips">
            <FieldChips title={fieldText.field} tags={fieldTags(scene)} />
            <FieldChips title={battleText.ours} tags={scene.ours.conditions} />
            <FieldChips title={battleText.theirs} tags={scene.theirs.conditions} />
            {scene.theirs.reserves > 0 && (
              <span class="chip">{battleText.reserves(scene.theirs.reserves)}</span>
            )}
          </div>
          {scene.boss && <BossSigns boss={scene.boss} />}
        </>
      )}
      <Herald />
      <PlaybackControls player={player} />
    </section>
  );
}

/** A sheet stands for a member who has fainted and left the scene. */
type Place = FighterView | Sheet;

/** The fallen keep their places, so that the player sees who needs reviving. */
function placesOf(party: Sheet[], fielded: FighterView[]): Place[] {
  return party.flatMap<Place>(
    (sheet) => fielded.find(({ uid }) => uid === sheet.uid) ?? (sheet.hp.value ? [] : sheet),
  );
}

interface RankProps {
  name: "ours" | "theirs";
  places: Place[];
  children: (fighter: FighterView) => ComponentChildren;
}

function Rank({ name, places, children }: RankProps) {
  const ground = useQuake();
  const { gone } = useJourney().player.stage.value;
  return (
    <section ref={ground} class={`rank rank-${name}`} aria-label={battleText[name]}>
      {places.map((one) =>
        "is_ours" in one ? (
          <div
            key={one.uid}
            class="rank-place"
            data-gone={gone.includes(one.uid) || undefined}
            data-ruined={one.guard?.value === 0 || undefined}
          >
            <Figure pokemon={one} facing={name === "ours" ? "back" : "front"} isClassic />
            {children(one)}
          </div>
        ) : (
          <div key={one.uid} class="rank-place rank-fallen">
            <FallenCard member={one} />
          </div>
        ),
      )}
    </section>
  );
}
