// The requests about the weekly bosses, and the calendar kept current.
import { useEffect } from "preact/hooks";
import { api } from "../../common/api/client";
import type { components } from "../../common/api/schema";
import { answered } from "../connection/failures";
import { useFetched } from "../connection/useFetched";

type Schemas = components["schemas"];

export type ArenaCommand = Schemas["ArenaOrder"]["command"];
export type ArenaLobby = Schemas["ArenaLobby"];
export type ArenaPick = Schemas["ArenaPick"];
export type ArenaRound = Schemas["ArenaRound"];
export type ArenaTurn = Schemas["ArenaTurn"];
export type BossCalendar = Schemas["BossCalendar"];
export type BossCard = Schemas["BossCard"];
export type BossChallenge = Schemas["BossChallenge"];
export type BossView = Schemas["BossView"];
export type Contender = Schemas["Contender"];
export type Shop = Schemas["PreparationShop"];
export type Ware = Schemas["Ware"];

const LONGEST_WAIT_SECONDS = 24 * 60 * 60;

const fetchCalendar = () => answered(api.GET("/api/pokerpg/bosses"));

export const fetchLobby = () => answered(api.GET("/api/pokerpg/bosses/arena"));

export const fetchShop = () => answered(api.GET("/api/pokerpg/bosses/shop"));

export const buyWare = (item: string, quantity: number) =>
  answered(api.POST("/api/pokerpg/bosses/shop", { body: { item, quantity } }));

export const enterArena = (week: number, team: ArenaPick[]) =>
  answered(api.POST("/api/pokerpg/bosses/arena", { body: { week, team } }));

export const sendOrder = (revision: number, command: ArenaCommand) =>
  answered(api.POST("/api/pokerpg/bosses/arena/commands", { body: { revision, command } }));

export const leaveArena = () => answered(api.DELETE("/api/pokerpg/bosses/arena"));

/** It is fetched again as the week turns, by the server's count and not the device's clock. */
export function useCalendar() {
  const fetched = useFetched(fetchCalendar);
  const { data, reload } = fetched;
  useEffect(() => {
    if (!data) return;
    const timer = setTimeout(reload, 1000 * Math.min(data.seconds_left + 1, LONGEST_WAIT_SECONDS));
    return () => clearTimeout(timer);
  }, [data, reload]);
  return fetched;
}

export function bossOf({ weeks, bosses }: BossCalendar, weeksAhead = 0): BossCard | undefined {
  return bosses.find(({ id }) => id === weeks[weeksAhead]?.boss);
}
