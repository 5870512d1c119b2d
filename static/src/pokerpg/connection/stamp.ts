// What every request carries: an id that makes a retry harmless, and the player's hour.
export { newId } from "../../common/ids";

export const hourOfDay = () => new Date().getHours();
