// Games against bots on a device that works offline.
import { openTemplate } from "../../lib/dialog.js";
import { find } from "../../lib/dom.js";
import { newGameAddress, startsOnDevice } from "../../transport/device-games.js";
import { unlessCutOff } from "../site/connection.js";

/** @import { Terms } from "../../transport/device-games.js" */

/**
 * @param {Terms} terms
 * @param {() => Promise<string>} startOnServer
 * @returns {Promise<string | null>} The game's address, unless the player must choose first.
 */
export async function startGame(terms, startOnServer) {
  if (startsOnDevice(terms.bots)) return newGameAddress(terms);
  try {
    return await unlessCutOff(startOnServer());
  } catch (error) {
    if (/** @type {{code?: string}} */ (error).code !== "offline") throw error;
    offerDevice(terms);
    return null;
  }
}

/** @param {Terms} terms */
function offerDevice({ rules, bots }) {
  const dialog = openTemplate("device-offer");
  find(`[data-if=${bots.includes("expert") ? "expert" : "setting"}]`, dialog).hidden = false;
  const levels = bots.map((level) => (level === "expert" ? "hard" : level));
  const link = find("a", dialog);
  link.setAttribute("href", newGameAddress({ rules, bots: levels }));
  link.addEventListener("click", () => dialog.close());
}
