/** Taking up the game after this one, or turning it down. Nothing else touches its table. */

import { toast } from "../../lib/dialog.js";
import { t } from "../../lib/i18n.js";
import { transport } from "./connection.js";

/** @type {() => Promise<string | null>} */
let nextGame = () => transport.playAgain();

/**
 * Lets an add-on say where the next game is played.
 * @param {typeof nextGame} address Gives null if there is to be none.
 */
export function playAgainThrough(address) {
  nextGame = address;
}

export async function playAgain() {
  try {
    const address = await nextGame();
    if (address) location.assign(address);
  } catch (error) {
    if (/** @type {{code?: string}} */ (error).code !== "not_allowed") throw error;
    toast(t("You cannot sit at this table."));
  }
}

/**
 * Frees the seat that the rematch holds for me, so that nobody waits.
 * @param {string} address Where to go instead.
 */
export async function turnDown(address) {
  await transport.leave().catch(() => {}); // A seat that stays held costs me nothing.
  location.assign(address);
}
