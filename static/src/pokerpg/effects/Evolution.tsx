// The ceremony in which one shape gives way to another, over whatever screen is open.
import { useLayoutEffect, useRef } from "preact/hooks";
import { Sprite } from "../parts/Sprite";
import type { Playback } from "../playback/context";
import { playbackText, effectText as text } from "../text/playback";
import type { CueOf } from "../views";
import { Particles } from "./Particles";
import { useSuspense } from "./useSuspense";
import "./ceremony.css";

interface EvolutionProps {
  player: Pick<Playback, "cues" | "isPlaying"> & { skip: () => void };
}

export function Evolution({ player }: EvolutionProps) {
  const latest = player.cues.value.at(-1);
  if (!player.isPlaying.value || latest?.cue.kind !== "evolves") return null;
  return <Ceremony key={latest.id} cue={latest.cue} onDone={() => player.skip()} />;
}

function Ceremony({ cue, onDone }: { cue: CueOf<"evolves">; onDone: () => void }) {
  const { isRevealed, reveal, style } = useSuspense({ kind: "evolved", look: cue.after });
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);
  // A hurried player still sees what came of it.
  const goOn = isRevealed ? onDone : reveal;

  return (
    <dialog
      ref={dialog}
      class="ceremony evolution always-dark"
      aria-label={text.evolution}
      data-revealed={isRevealed || undefined}
      style={style}
      onCancel={(event) => {
        event.preventDefault();
        goOn();
      }}
      onClose={(event) => event.currentTarget.isConnected && onDone()}
    >
      <div class="ceremony-figure">
        <div class="evolution-before">
          <Sprite look={cue.before} />
        </div>
        <div class="ceremony-result">
          <Sprite look={cue.after} />
        </div>
        <Particles key={String(isRevealed)} path={isRevealed ? "burst" : "gather"} count={16} />
      </div>
      <p aria-live="polite">{isRevealed ? cue.news : cue.omen}</p>
      <button type="button" class="skip" onClick={goOn}>
        <span>{isRevealed ? text.goOn : playbackText.skip} »</span>
      </button>
    </dialog>
  );
}
