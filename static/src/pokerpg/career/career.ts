// The career's requests, and short names for what they bring.
import { api } from "../../common/api/client";
import type { components } from "../../common/api/schema";
import { answered } from "../connection/failures";

type Schemas = components["schemas"];

export type AchievementsView = Schemas["AchievementsView"];
export type CareerView = Schemas["CareerView"];
export type FamerView = Schemas["FamerView"];
export type KnownSpecies = Schemas["KnownSpecies"];
export type LegacyView = Schemas["LegacyView"];
export type Medal = Schemas["Medal"];
export type PastJourney = Schemas["PastJourney"];
export type PokedexView = Schemas["PokedexView"];
export type SpeciesPage = Schemas["SpeciesPage"];
export type UnlocksView = Schemas["UnlocksView"];

export const fetchCareer = () => answered(api.GET("/api/pokerpg/career"));

export const fetchAchievements = () => answered(api.GET("/api/pokerpg/career/achievements"));

export const fetchUnlocks = () => answered(api.GET("/api/pokerpg/career/unlocks"));

export const fetchPokedex = () => answered(api.GET("/api/pokerpg/career/pokedex"));

export const fetchSpecies = (species: string) =>
  answered(api.GET("/api/pokerpg/career/pokedex/{species}", { params: { path: { species } } }));

export const fetchLegacy = (id: string) =>
  answered(
    api.GET("/api/pokerpg/career/journeys/{journey_id}", { params: { path: { journey_id: id } } }),
  );
