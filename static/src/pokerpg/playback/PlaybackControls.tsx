// What lies over any stage: the way to skip its beats, and the buttons for its speed and keys.
import type { ReadonlySignal } from "@preact/signals";
import { KeyHelpButton } from "../controls/KeyHelp";
import { useKeys } from "../parts/useKeys";
import { prefer, preferences, SPEEDS } from "../settings/preferences";
import { controlsText, playbackText as text } from "../text/playback";
import "./playback.css";

interface PlaybackControlsProps {
  player: { isPlaying: ReadonlySignal<boolean>; skip: () => void };
  /** Between fights there is little to hurry. */
  hasSpeed?: boolean;
}

export function PlaybackControls({ player, hasSpeed = true }: PlaybackControlsProps) {
  const isPlaying = player.isPlaying.value;
  const skip = () => player.skip();
  useKeys(isPlaying ? { " ": skip, enter: skip, escape: skip } : {}, { isFirst: true });
  return (
    <>
      {isPlaying && (
        <button type="button" class="skip" onClick={skip}>
          <span>{text.skip} »</span>
        </button>
      )}
      {hasSpeed && <StageTools />}
    </>
  );
}

export function StageTools() {
  const speed = preferences.battleSpeed.value;
  const next = () => prefer("battleSpeed", SPEEDS[SPEEDS.indexOf(speed) + 1] ?? SPEEDS[0]);
  useKeys({ g: next });
  return (
    <div class="stage-tools">
      <KeyHelpButton class="stage-tool keys-tool" aria-label={controlsText.title}>
        <span>?</span>
      </KeyHelpButton>
      <button
        type="button"
        class="stage-tool"
        aria-label={`${text.speed}: ${text.speedName(speed)}`}
        aria-keyshortcuts="G"
        title={`${text.speed} (G)`}
        onClick={next}
      >
        <span>{text.speedSign(speed)}</span>
      </button>
    </div>
  );
}
