// Starts the game with the balance that came in the page.

import { play } from "./play";
import { parseBalance } from "./rules/balance";

play(parseBalance(JSON.parse(document.getElementById("balance")?.textContent ?? "")));
