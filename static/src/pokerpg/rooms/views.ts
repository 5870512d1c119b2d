// Short names for the generated types of rooms.
import type { components } from "../../common/api/schema";

type Schemas = components["schemas"];

export type Belonging = Schemas["Belonging"];
export type Belongings = Schemas["Belongings"];
export type DoneMessage = Schemas["DoneMessage"];
export type Hand = Schemas["Hand"];
export type OwnPick = Schemas["OwnPick"];
export type Invitation = Schemas["Invitation"];
export type Listing = Schemas["Listing"];
export type LobbyView = Schemas["LobbyView"];
export type MemberView = Schemas["MemberView"];
export type Readiness = Schemas["Readiness"];
export type Ring = Schemas["Ring"];
export type RoomMessage = Schemas["RoomMessage"];
export type RoomMode = Schemas["RoomMode"];
export type RoomOffer = Schemas["RoomOffer"];
export type RoomRequest = Schemas["RoomRequest"];
export type RoomView = Schemas["RoomView"];
export type SettingOption = Schemas["SettingOption"];
export type Source = Schemas["Source"];
export type TradeCard = Schemas["TradeCard"];
export type TradeSide = Schemas["TradeSide"];
export type TradeView = Schemas["TradeView"];
export type TurnView = Schemas["TurnView"];

export type RoomCommand = RoomOffer["command"];
