// Puts every failure into the player's words, and keeps its cause for a report.
import { describeError, isNotLoaded, Unreachable } from "../../common/faults/kinds";
import { faultText } from "../../common/faults/text";
import { commonText } from "../text/common";
import { connectionText } from "../text/connection";

/** A request that failed for a reason that the player can be told. */
export class Failure extends Error {}

/** The rules said no, and nothing is broken. */
export class Refusal extends Failure {}

/** Screens pass on only the words, so the latest cause of each is looked up by them. */
const causes = new Map<string, unknown>();

export function explain(error: unknown): string {
  const told = wordsFor(error);
  if (told === commonText.crashed) console.error(error);
  causes.set(told, error instanceof Failure ? error.cause : error);
  return told;
}

function wordsFor(error: unknown): string {
  if (error instanceof Failure) return error.message;
  if (error instanceof Unreachable) return connectionText.unreachable;
  return isNotLoaded(error) ? faultText.notLoaded : commonText.crashed;
}

export function causeOf(told: string): string {
  const cause = causes.get(told);
  return cause === undefined ? "" : describeError(cause);
}

/** For what a screen can do without. A mistake in our code is still thrown, and so is shown. */
export function doWithout(error: unknown): void {
  if (wordsFor(error) === commonText.crashed) throw error;
}

interface Answer<Data> {
  data?: Data;
  error?: { code?: string; message?: string };
  response: Response;
}

export async function answered<Data>(request: Promise<Answer<Data>>): Promise<Data> {
  const { data, error, response } = await request.catch((cause) => {
    throw cause instanceof Unreachable ? new Failure(connectionText.unreachable, { cause }) : cause;
  });
  if (response.ok) return data as Data;
  const cause = `HTTP ${response.status} ${response.url.replace(location.origin, "")}`;
  const Kind = error?.code === "illegal" ? Refusal : Failure;
  throw new Kind(error?.message ?? connectionText.serverFault(response.status), { cause });
}
