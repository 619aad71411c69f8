/** The coach of a game on the device: the server's, by position, and else the network's hint. */

import { api } from "../lib/api.js";
import { ask } from "./engine.js";
import { inTime } from "./patience.js";

/** @import { ApiError } from "../lib/api.js" */
/** @import { Game } from "../engine/game.js" */
/** @import { Move } from "./transport.js" */

const HINT_PATIENCE_MS = 4000;
const WARNING_PATIENCE_MS = 3000;
/** After no answer, cards are not held up for a warning until so much later. */
const REST_MS = 30_000;

let restsUntil = 0;

/**
 * @param {string} question
 * @param {object} body
 * @param {number} patience
 */
function askServer(question, body, patience) {
  return inTime(api("POST", `/api/coach/${question}`, body), patience, "coach_busy");
}

/**
 * @param {Game} game
 * @param {string} decision
 */
export async function hint(game, decision) {
  const position = await ask("position", game, decision);
  try {
    return await askServer("hint", { position }, HINT_PATIENCE_MS);
  } catch (error) {
    const { code } = /** @type {ApiError} */ (error);
    if (code === "in_rated_game") throw error;
    return { ...(await ask("hint", position)), offline: code === "offline" };
  }
}

/**
 * @param {Game} game
 * @param {Move} move
 */
export async function blunder(game, { decision, play, pass }) {
  if (Date.now() < restsUntil) return null;
  const position = await ask("position", game, decision);
  try {
    return (await askServer("warning", { position, play, pass }, WARNING_PATIENCE_MS)).verdict;
  } catch (error) {
    restsUntil = Date.now() + REST_MS;
    throw error;
  }
}
