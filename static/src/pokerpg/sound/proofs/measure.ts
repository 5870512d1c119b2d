// How loud a rendered sound is, and what it is made of.

export interface Measures {
  /** The largest sample. At 1 it clips. */
  peak: number;
  /** Decibels below full scale, weighted about as the ear is: overall, and in the loudest 200 ms. */
  loudness: number;
  loudest: number;
  /** The energy of each semitone from C3 up, in each of eight slices of time. Its length is 1. */
  print: number[];
}

const SLICES = 8;
const SEMITONES = 72;
const C3 = 130.81;

const inDecibels = (power: number) => 10 * Math.log10(power + 1e-12);
const mean = (values: number[]) => values.reduce((sum, each) => sum + each, 0) / values.length;

function powers(samples: Float32Array, size: number): number[] {
  return Array.from({ length: Math.floor(samples.length / size) }, (_, place) => {
    const window = samples.subarray(place * size, (place + 1) * size);
    return window.reduce((sum, sample) => sum + sample * sample, 0) / size;
  });
}

export function levelsOver(buffer: AudioBuffer, seconds: number): number[] {
  return powers(buffer.getChannelData(0), Math.round(seconds * buffer.sampleRate)).map(inDecibels);
}

export async function measure(buffer: AudioBuffer): Promise<Measures> {
  const peakOf = (channel: number) =>
    buffer.getChannelData(channel).reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  const each = powers(await weighted(buffer), buffer.sampleRate / 20);
  const windows = each.slice(3).map((_, place) => mean(each.slice(place, place + 4)));
  return {
    peak: Math.max(peakOf(0), peakOf(1)),
    loudness: inDecibels(mean(each)),
    loudest: inDecibels(Math.max(...windows)),
    print: printOf(buffer),
  };
}

/** In mono, with no rumble and with the treble raised by 4 dB. */
async function weighted(buffer: AudioBuffer): Promise<Float32Array> {
  const context = new OfflineAudioContext(1, buffer.length, buffer.sampleRate);
  const source = new AudioBufferSourceNode(context, { buffer });
  source
    .connect(new BiquadFilterNode(context, { type: "highshelf", frequency: 1500, gain: 4 }))
    .connect(new BiquadFilterNode(context, { type: "highpass", frequency: 60, Q: -3 }))
    .connect(context.destination);
  source.start();
  return (await context.startRendering()).getChannelData(0);
}

/** A resonator for each semitone, about a semitone wide. */
function printOf(buffer: AudioBuffer): number[] {
  const samples = buffer.getChannelData(0);
  const slice = Math.ceil(samples.length / SLICES);
  const energies: number[] = [];
  for (let semitone = 0; semitone < SEMITONES; semitone++) {
    const turn = (2 * Math.PI * C3 * 2 ** (semitone / 12)) / buffer.sampleRate;
    const radius = 1 - turn / 34;
    const [feedback, damping] = [2 * radius * Math.cos(turn), radius * radius];
    const gain = (1 - damping) * Math.sin(turn);
    let [last, before] = [0, 0];
    for (let from = 0; from < SLICES * slice; from += slice) {
      let energy = 0;
      for (let at = from; at < from + slice; at++) {
        const now = gain * (samples[at] ?? 0) + feedback * last - damping * before;
        before = last;
        last = now;
        energy += now * now;
      }
      energies.push(energy);
    }
  }
  const length = Math.hypot(...energies);
  return energies.map((energy) => energy / length);
}
