// The stage between battles: the party at rest on its route.
import { Climate } from "../effects/Climate";
import { Herald } from "../effects/Herald";
import { useJourney } from "../journey/context";
import { ItemPicture } from "../parts/Sprite";
import { money, signed } from "../text/common";
import { fieldText } from "../text/field";
import type { PlaceView, Sheet } from "../views";
import { FieldChips } from "./Explain";
import { Figure } from "./Figure";
import { Plate } from "./Plate";

export function RouteScene({ place, party }: { place: PlaceView; party: Sheet[] }) {
  const { player } = useJourney();
  const found = player.cues.value.findLast(({ cue }) => cue.kind === "finds");
  return (
    <div class="route-scene">
      <Climate ids={place.climate.map(({ id }) => id)} />
      <header>
        <h2>{place.name}</h2>
        <p>{place.atmosphere}</p>
        <FieldChips
          title={fieldText.field}
          tags={place.climate.map((tag) => ({ tag, turns_left: null }))}
        />
      </header>
      <div class="figures" style={{ "--count": party.length }}>
        {party.map((member) => (
          <Figure key={member.uid} pokemon={member} facing="front" />
        ))}
      </div>
      <div class="plates" data-group={party.length > 1 || undefined}>
        {party.map((member) => (
          <Plate key={member.uid} pokemon={member} />
        ))}
      </div>
      <Herald />
      {found?.cue.kind === "finds" && (
        <span key={found.id} class="finding" aria-hidden="true">
          {found.cue.item && <ItemPicture id={found.cue.item} />}
          {found.cue.item ? signed(found.cue.quantity) : `+${money(found.cue.quantity)}`}
        </span>
      )}
    </div>
  );
}
