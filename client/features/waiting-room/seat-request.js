// Asking for a seat, and what this page remembers of how that went.
import { api } from "../../lib/api.js";
import { toast } from "../../lib/dialog.js";
import { explain } from "../../lib/errors.js";

/** The server keeps neither fact. */
export const request = { wasMade: false, wasRefused: false };

/**
 * @param {string} id
 * @param {"join" | "ask"} command
 */
export async function requestSeat(id, command) {
  try {
    await api("POST", `/api/tables/${id}/${command}`);
    request.wasMade = command === "ask";
    request.wasRefused = false;
  } catch (error) {
    if (/** @type {{code?: string}} */ (error).code !== "not_allowed") throw error;
    request.wasRefused = true;
  }
}

/** @param {string} id */
export async function withdraw(id) {
  request.wasMade = false;
  await api("POST", `/api/tables/${id}/leave`);
}

/**
 * A link that ends in `#ask` asks at once, and a reload does not ask again.
 * @param {string} id
 */
export async function askByLink(id) {
  history.replaceState(history.state, "", location.pathname + location.search);
  await requestSeat(id, "ask").catch((error) => toast(explain(error)));
}
