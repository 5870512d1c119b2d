// Listing, starting, ending and deleting journeys, with every failure put into the player's words.
import { api } from "../../common/api/client";
import { commonText } from "../text/common";
import { connectionText } from "../text/connection";
import type { Setup } from "../views";
import { hourOfDay, newId } from "./stamp";

/** A request that failed for a reason that the player can be told. */
export class Failure extends Error {}

export function explain(error: unknown): string {
  if (error instanceof Failure) return error.message;
  console.error(error);
  return commonText.crashed;
}

interface Answer<Data> {
  data?: Data;
  error?: { message?: string };
  response: Response;
}

export async function answered<Data>(request: Promise<Answer<Data>>): Promise<Data> {
  const { data, error, response } = await request.catch((cause) => {
    throw cause instanceof TypeError ? new Failure(connectionText.unreachable) : cause;
  });
  if (response.ok) return data as Data;
  throw new Failure(error?.message ?? connectionText.serverFault(response.status));
}

export const fetchCreation = () => answered(api.GET("/api/pokerpg/creation"));

export const fetchJourneys = () => answered(api.GET("/api/pokerpg/journeys"));

export const startJourney = (id: string, setup: Setup) =>
  answered(api.POST("/api/pokerpg/journeys", { body: { id, hour: hourOfDay(), setup } }));

const about = (id: string) => ({ params: { path: { journey_id: id } } });

export const fetchRouteDex = (id: string) =>
  answered(api.GET("/api/pokerpg/journeys/{journey_id}/route-dex", about(id)));

export const deleteJourney = (id: string) =>
  answered(api.DELETE("/api/pokerpg/journeys/{journey_id}", about(id)));

/** Ends a journey that is not open, if its rules allow that now. */
export async function endJourney(id: string): Promise<void> {
  const { revision, view } = await answered(
    api.GET("/api/pokerpg/journeys/{journey_id}", about(id)),
  );
  const { command, refusal } = view.end_journey;
  if (refusal) throw new Failure(refusal);
  const body = { type: "command" as const, id: newId(), hour: hourOfDay(), revision, command };
  await answered(api.POST("/api/pokerpg/journeys/{journey_id}/commands", { ...about(id), body }));
}
