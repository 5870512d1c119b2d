// Turns a failed call into words for staff.
import { text } from "../text";

export class Refused extends Error {}

interface Answer<Data> {
  data?: Data;
  error?: { message?: string };
  response: Response;
}

export function refusalOf({ error, response }: Answer<unknown>): Refused {
  return new Refused(response.status === 401 ? text.signedOut : (error?.message ?? text.offline));
}

/** Only the network's failure is told as one: a fault of ours stays an error. */
export async function reach<Result>(call: Promise<Result>): Promise<Result> {
  return call.catch(() => Promise.reject(new Refused(text.offline)));
}

export async function dataOf<Data>(call: Promise<Answer<Data>>): Promise<Data> {
  const answer = await reach(call);
  if (answer.data === undefined) throw refusalOf(answer);
  return answer.data;
}

export function wordsFor(error: unknown): string {
  if (error instanceof Refused) return error.message;
  throw error;
}
