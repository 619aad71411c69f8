/** Where puzzles come from, and who judges them. Nothing else on the page reaches the server. */

import { api } from "../../lib/api.js";

/** @import { Judgement, SetPuzzle, PuzzleStanding } from "../../lib/api-types.js" */

/**
 * Refused with `no_puzzle` if none is left.
 * @param {string} theme Empty for any.
 * @returns {Promise<SetPuzzle>}
 */
export function nextPuzzle(theme) {
  return api("GET", `/api/puzzles/next${theme && `?theme=${theme}`}`);
}

/**
 * @param {SetPuzzle} puzzle
 * @param {string[]} cards
 * @returns {Promise<Judgement>}
 */
export function answerPuzzle({ id, view }, cards) {
  const choice = view.must_pass ? { pass: cards } : { play: cards[0] };
  return api("POST", `/api/puzzles/${id}/answer`, choice);
}

/** @returns {Promise<PuzzleStanding>} */
export function myStanding() {
  return api("GET", "/api/me/puzzles");
}
