// What the device stores, and short names for the messages that carry it.
import type { components } from "../../common/api/schema";
import type { CommandRequest, JourneyCard } from "../views";

type Schemas = components["schemas"];

export type Batch = Schemas["Batch"];
export type Checkpoint = Schemas["Checkpoint"];
export type Count = Schemas["CareerCopy"]["counts"][number];
export type Fork = Schemas["Fork"];
export type ForkLine = Schemas["ForkLine"];
export type Kit = Schemas["Kit"];
export type Outset = Schemas["Outset"];
export type PictureList = Schemas["PictureList"];
export type Receipt = Schemas["BatchReceipt"];
export type Step = Schemas["QueuedStep"];

/** The steps taken since a checkpoint. The steps themselves are rows of their own. */
export interface Queue {
  id: string;
  outset: Outset | null;
  /** The state after the last step. */
  save: string;
  length: number;
  /** How many the server has confirmed. All are kept until it has confirmed the last. */
  delivered: number;
  /** What they add to the career. */
  counts: Count[];
  /** Why the server would not take it. */
  trouble?: { code: string; message: string };
}

export interface Kept {
  id: string;
  /** Changes with the state, so that a tab can tell whether it shows the latest. */
  stamp: string;
  keptAt: number;
  checkpoint: Checkpoint;
  card: JourneyCard;
  /** Sent on the checkpoint, with no answer: the server may have played it. */
  unanswered?: CommandRequest;
  queue?: Queue;
}

export interface Facts {
  kit: Kit;
  pictures: PictureList;
  /** Seconds to add to the device's clock. */
  skew: number;
  /** Those of the latest checkpoint that came. */
  serverRules: string;
  /** What the player has yet to read about their last syncs. */
  warnings: string[];
}

export const saveOf = ({ queue, checkpoint }: Kept) => queue?.save ?? checkpoint.save;

/** Another account's queue waits for that account. */
export const isOwn = ({ queue }: Kept) => queue?.trouble?.code !== "not_yours";

/** Starting a journey is an action too. */
export const unsent = ({ queue }: Kept) =>
  queue ? queue.length - queue.delivered + Number(queue.outset !== null && !queue.delivered) : 0;
