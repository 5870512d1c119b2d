// Listing, starting, ending and deleting journeys.
import { api } from "../../common/api/client";
import type { Setup } from "../views";
import { answered, Failure } from "./failures";
import { hourOfDay, newId } from "./stamp";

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
