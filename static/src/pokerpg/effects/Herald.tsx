// What takes the whole stage for a moment: a fight's start and end, a spectacle, a new level.
import { usePlayback } from "../playback/context";
import type { Shown } from "../playback/stage";
import { signed } from "../text/common";
import { battleText } from "../text/journey";
import { effectText as text } from "../text/playback";
import type { Cue } from "../views";
import "./herald.css";

type Edge = "top" | "bottom";

/** A level's gains stay up through the beat that reads them out. */
function current(cues: Shown[]): Shown | undefined {
  const [before, last] = [cues.at(-2), cues.at(-1)];
  const isReadingGains = before?.cue.kind === "xp" && last?.cue.kind === "hp";
  return isReadingGains ? before : last;
}

export function Herald() {
  const { cues, isPlaying, stage } = usePlayback();
  const shown = isPlaying.value && current(cues.value);
  if (!shown) return null;
  const { id, cue } = shown;
  const isOurs = stage.value.scene?.ours.fielded.some(({ uid }) => "uid" in cue && uid === cue.uid);
  return <Tidings key={id} cue={cue} edge={isOurs ? "top" : "bottom"} />;
}

function Tidings({ cue, edge }: { cue: Cue; edge: Edge }) {
  switch (cue.kind) {
    case "scene_opens": {
      const boss = cue.scene.theirs.fielded.find(({ is_boss }) => is_boss);
      if (!boss) return <div class="curtain" />;
      return <Banner show="boss" label={boss.name} above={battleText.boss} edge={edge} />;
    }
    case "spectacle":
      return <Banner show={cue.show} label={cue.label} type={cue.type} edge={edge} />;
    case "decided":
      return (
        <Banner show={cue.has_won ? "won" : "lost"} label={text[cue.has_won ? "won" : "lost"]} />
      );
    case "xp":
      return cue.is_level_up ? (
        <div class="level-card" aria-hidden="true">
          <strong>{text.level(cue.level)}</strong>
          {cue.gains?.map(({ label, amount }, index) => (
            <span key={label} style={{ "--index": index }}>
              {label} <b>{signed(amount)}</b>
            </span>
          ))}
        </div>
      ) : null;
    default:
      return null;
  }
}

interface BannerProps {
  show: string;
  label: string;
  above?: string;
  type?: string | null;
  edge?: Edge;
}

function Banner({ show, label, above, type, edge }: BannerProps) {
  return (
    <div class="herald" data-show={show} data-type={type} data-edge={edge} aria-hidden="true">
      <strong>
        {above && <small>{above}</small>}
        {label}
      </strong>
    </div>
  );
}
