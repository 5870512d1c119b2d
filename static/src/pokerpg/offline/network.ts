// Whether the server can be reached, judged by asking it: `navigator.onLine` knows only the cable.
import { signal } from "@preact/signals";

/** What a proxy says when the site behind it is down. */
const GATEWAY_ERRORS = [502, 503, 504];

export const isReachable = signal(navigator.onLine);

/** Null when the server did not answer in time. */
export async function reach(request: Request, patienceMs: number): Promise<Response | null> {
  const response = await fetch(request, { signal: AbortSignal.timeout(patienceMs) }).catch(
    () => null,
  );
  isReachable.value = response !== null && !GATEWAY_ERRORS.includes(response.status);
  return isReachable.value ? response : null;
}

/** A `fetch` for the API's client, which fails as a browser's does. */
export const patientFetch = (patienceMs: number) => async (request: Request) => {
  const response = await reach(request, patienceMs);
  if (!response) throw new TypeError(`${request.url} was not reached`);
  return response;
};
