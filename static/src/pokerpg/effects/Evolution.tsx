// The moment when one shape gives way to another.
import { Sprite } from "../parts/Sprite";
import { journeyText } from "../text/journey";
import type { CueOf } from "../views";

export function Evolution({ cue }: { cue: CueOf<"evolves"> }) {
  return (
    <div class="evolution" aria-hidden="true">
      <div class="evolution-before">
        <Sprite look={cue.before} />
      </div>
      <div class="evolution-after">
        <Sprite look={cue.after} />
      </div>
      <strong>{journeyText.evolved}</strong>
    </div>
  );
}
