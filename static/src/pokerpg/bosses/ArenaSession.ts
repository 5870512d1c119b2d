// One open fight in the Arena: sends its commands, and plays what comes of them.
import { signal } from "@preact/signals";
import { explain } from "../connection/failures";
import { dismissNotice, notify } from "../parts/notices";
import { BeatPlayer } from "../playback/BeatPlayer";
import { preferredPace } from "../playback/pace";
import type { Playable } from "../playback/stage";
import type { Command, Offer } from "../views";
import { type ArenaCommand, type ArenaRound, fetchLobby, sendOrder } from "./requests";

type Bout = ArenaRound["bout"] & Playable;

function playable({ bout }: ArenaRound): Bout {
  return { ...bout, party: [], battle: { scene: bout.scene, hunter: null, courting: null } };
}

const isOrder = (command: Command): command is Command & ArenaCommand =>
  ["fight", "use_item", "swap_moves"].includes(command.kind);

export class ArenaSession {
  readonly player: BeatPlayer<Bout>;
  readonly isWaiting = signal(false);
  private revision: number;

  constructor(first: ArenaRound) {
    const view = playable(first);
    this.revision = first.revision;
    // Only a fight that has just begun comes with beats, and they bring its first lines.
    this.player = new BeatPlayer(first.beats.length ? { ...view, log: [] } : view, preferredPace);
    if (first.beats.length) this.player.play(first.beats, view);
  }

  readonly take = ({ command, refusal }: Offer): void => {
    if (refusal && !this.player.isPlaying.value) notify(refusal);
    else if (isOrder(command)) void this.send(command);
  };

  /** While beats play the screen is behind the game, so this only skips them. */
  async send(command: ArenaCommand): Promise<void> {
    if (this.player.isPlaying.value) return this.player.skip();
    if (this.isWaiting.value) return;
    dismissNotice();
    this.isWaiting.value = true;
    try {
      const round = await sendOrder(this.revision, command);
      this.revision = round.revision;
      this.player.play(round.beats, playable(round));
    } catch (error) {
      notify(explain(error));
      await this.catchUp();
    } finally {
      this.isWaiting.value = false;
    }
  }

  /** Another tab may have played, or the command may have arrived though its answer did not. */
  private async catchUp(): Promise<void> {
    const fight = await fetchLobby().then(
      (lobby) => lobby.fight,
      () => null,
    );
    if (!fight || fight.revision === this.revision) return;
    this.revision = fight.revision;
    this.player.jumpTo(playable(fight));
  }
}
