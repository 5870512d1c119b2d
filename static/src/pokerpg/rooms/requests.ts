// What the client asks about rooms over HTTP.
import { api } from "../../common/api/client";
import { answered } from "../connection/failures";
import { newId } from "../connection/stamp";
import type { RoomMode } from "./views";

const about = (room: string) => ({ params: { path: { room } } });

export const fetchDirectory = () => answered(api.GET("/api/pokerpg/rooms"));

export const fetchBelongings = () => answered(api.GET("/api/pokerpg/rooms/belongings"));

export const openRoom = (mode: RoomMode) =>
  answered(api.POST("/api/pokerpg/rooms", { body: { mode } }));

export const joinRoom = (room: string) =>
  answered(api.PUT("/api/pokerpg/rooms/{room}/seat", about(room)));

export function leaveRoom(room: string) {
  const body = { id: newId(), command: { kind: "leave_room" as const } };
  return answered(api.POST("/api/pokerpg/rooms/{room}/commands", { ...about(room), body }));
}

export function inviteFriend(room: string, friend_code: string) {
  const request = { ...about(room), body: { friend_code } };
  return answered(api.POST("/api/pokerpg/rooms/{room}/invitations", request));
}

export const declineInvitation = (room: string) =>
  answered(api.DELETE("/api/pokerpg/rooms/{room}/invitations", about(room)));

export function reportMember(room: string, seat: number, reason: string) {
  const request = { ...about(room), body: { seat, reason } };
  return answered(api.POST("/api/pokerpg/rooms/{room}/reports", request));
}
