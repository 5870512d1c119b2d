// A few soft notes, synthesised.
import type { Happening } from "../rules/game";

/** In semitones above middle C. */
const TUNES: Record<Happening["kind"], number[]> = {
  jumped: [0, 7],
  landed: [-12],
  scored: [12, 16, 19],
  ended: [4, 2, -3],
};
const MIDDLE_C = 261.63;
const NOTE_SECONDS = 0.08;

let speaker: AudioContext | undefined;

export function playSound(kind: Happening["kind"]): void {
  speaker ??= new AudioContext();
  void speaker.resume();
  for (const [index, semitones] of TUNES[kind].entries()) {
    const start = speaker.currentTime + index * NOTE_SECONDS;
    const note = new OscillatorNode(speaker, { frequency: MIDDLE_C * 2 ** (semitones / 12) });
    const volume = new GainNode(speaker, { gain: 0 });
    volume.gain.setTargetAtTime(0.12, start, 0.006);
    volume.gain.setTargetAtTime(0, start + 0.04, 0.06);
    note.connect(volume).connect(speaker.destination);
    note.start(start);
    note.stop(start + 0.5);
  }
}
