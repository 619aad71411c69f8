/** Where puzzles come from, and who judges them. Nothing else on the page reaches the server. */

import { ApiError, api } from "../../lib/api.js";
import { worksOffline } from "../../lib/offline.js";
import { isCutOff, unlessCutOff } from "../site/connection.js";
import { judgeKept, nextKept } from "./on-device.js";

/** @import { Judgement, SetPuzzle, PuzzleStanding } from "../../lib/api-types.js" */

/**
 * Refused with `no_puzzle` if none is left.
 * @param {string} theme Empty for any.
 * @returns {Promise<SetPuzzle>}
 */
export async function nextPuzzle(theme) {
  const hasStock = await worksOffline();
  try {
    if (isCutOff()) throw new ApiError("offline", 0, "");
    return await unlessCutOff(api("GET", `/api/puzzles/next${theme && `?theme=${theme}`}`));
  } catch (error) {
    const { code } = /** @type {ApiError} */ (error);
    const kept = hasStock && code === "offline" && (await nextKept(theme));
    if (kept) return kept;
    throw error;
  }
}

/**
 * @param {SetPuzzle} puzzle
 * @returns {puzzle is import("./on-device.js").KeptPuzzle}
 */
export const isKept = (puzzle) => "answers" in puzzle;

/**
 * @param {SetPuzzle} puzzle
 * @param {string[]} cards
 * @returns {Promise<Judgement>}
 */
export async function answerPuzzle(puzzle, cards) {
  if (isKept(puzzle)) return judgeKept(puzzle, cards);
  const { id, view } = puzzle;
  const choice = view.must_pass ? { pass: cards } : { play: cards[0] };
  return unlessCutOff(api("POST", `/api/puzzles/${id}/answer`, choice));
}

/** @returns {Promise<PuzzleStanding>} */
export function myStanding() {
  return api("GET", "/api/me/puzzles");
}
