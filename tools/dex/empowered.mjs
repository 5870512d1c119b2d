// Z-Moves and Max Moves: the power that each attack gives them, and their names by type.
import { toID } from "@pkmn/dex";
import { Dex as Simulator } from "@pkmn/sim";

const MOVES = Simulator.moves.all().filter((move) => move.category !== "Status");

export function empoweredPowers() {
  const attacks = MOVES.filter((move) => move.zMove?.basePower && move.maxMove?.basePower);
  const row = ({ id, zMove, maxMove }) => [id, { z: zMove.basePower, max: maxMove.basePower }];
  return Object.fromEntries(attacks.map(row));
}

export function empoweredNames() {
  // The generic ones take their power from the attack, and hold a stand-in of 1 or 10.
  const zMoves = MOVES.filter((move) => move.isZ && move.basePower === 1);
  const maxMove = (type) => MOVES.find((move) => move.isMax === true && move.type === type);
  const row = ({ type, name }) => [toID(type), { z: name, max: maxMove(type).name }];
  return Object.fromEntries(zMoves.map(row));
}
