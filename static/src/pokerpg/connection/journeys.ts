// Listing, starting and deleting journeys, with every failure put into the player's words.
import { api } from "../../common/api/client";
import { commonText } from "../text/common";
import { connectionText } from "../text/connection";
import type { Setup } from "../views";
import { hourOfDay } from "./stamp";

/** A request that failed for a reason that the player can be told. */
class Failure extends Error {}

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

export const deleteJourney = (id: string) =>
  answered(
    api.DELETE("/api/pokerpg/journeys/{journey_id}", { params: { path: { journey_id: id } } }),
  );
