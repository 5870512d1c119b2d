// Short names for the Saga's part of the API's types.
import type { components } from "../../common/api/schema";

type Schemas = components["schemas"];

export type SagaView = Schemas["SagaView"];
export type MapView = Schemas["MapView"];
export type ObjectView = SagaView["objects"][number];
export type TalkView = NonNullable<SagaView["talk"]>;
export type SpokenLine = TalkView["lines"][number];
export type Figure = NonNullable<SpokenLine["figure"]>;
export type JournalView = SagaView["journal"];
export type QuestView = JournalView["quests"][number];
export type Landmark = SagaView["world"][number];
export type Way = SagaView["facing"];
