// Plays a species' cry from our own site. Where there is none, or it cannot be decoded, silence.

const ROOT = "/pokerpg/sprites/cries";
/** The site has no such cry yet, and is fetching it. */
const COMING = /max-age=60\b/;
const SECOND_LOOK_MS = 800;
/** A later cry would seem to be someone else's. */
const LATEST_MS = 2000;
/** Recordings vary, so each is brought to this root mean square. */
const LEVEL = 0.16;
const MOST_GAIN = 4;
const KEPT = 24;

export class Cries {
  private readonly decoded = new Map<string, AudioBuffer>();
  private sounding: AudioBufferSourceNode | undefined;
  private latest = 0;

  constructor(private readonly out: AudioNode) {}

  /** One at a time: a new cry cuts the last one off. */
  async play(species: string): Promise<void> {
    const [turn, askedAt] = [++this.latest, performance.now()];
    const buffer = this.decoded.get(species) ?? (await this.fetch(species).catch(() => null));
    const { context } = this.out;
    const isLate = turn !== this.latest || performance.now() - askedAt > LATEST_MS;
    if (!buffer || isLate || context.state !== "running") return;
    this.sounding?.stop();
    this.sounding = new AudioBufferSourceNode(context, { buffer });
    this.sounding.connect(new GainNode(context, { gain: gainFor(buffer) })).connect(this.out);
    this.sounding.start();
  }

  private async fetch(species: string): Promise<AudioBuffer | null> {
    const url = `${ROOT}/${species}`;
    let response = await fetch(url);
    if (response.status === 204 && COMING.test(response.headers.get("Cache-Control") ?? "")) {
      await new Promise((resolve) => setTimeout(resolve, SECOND_LOOK_MS));
      response = await fetch(url, { cache: "reload" });
    }
    if (response.status !== 200) return null;
    const buffer = await this.out.context.decodeAudioData(await response.arrayBuffer());
    const [oldest] = this.decoded.keys();
    if (oldest && this.decoded.size >= KEPT) this.decoded.delete(oldest);
    this.decoded.set(species, buffer);
    return buffer;
  }
}

function gainFor(buffer: AudioBuffer): number {
  const power = buffer.getChannelData(0).reduce((sum, sample) => sum + sample * sample, 0);
  return Math.min(MOST_GAIN, LEVEL / Math.sqrt(power / buffer.length));
}
