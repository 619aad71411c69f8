/** Asks how the reviews stand, until all are done. */

import { api } from "../../lib/api.js";
import { shownHand, source, state, update } from "../replays/state.js";

const SOON_MS = 700;
const LATER_MS = 2500;

/** @type {string | null} The hand and seat being asked about. */
let subject = null;
let round = 0;

/** My own play is reviewed unasked. */
export function isReviewWanted() {
  return state.seat === shownHand().seat || state.reviewed.includes(state.seat);
}

export function askForReview() {
  subject = null;
  update({ reviewed: [...state.reviewed, state.seat], problem: null });
}

export function followReview() {
  const wanted = isReviewWanted() ? `${state.index} ${state.seat}` : null;
  if (wanted === subject) return;
  subject = wanted;
  round++;
  if (wanted) poll(round);
}

/** @param {number} mine A later round makes this one's answers stale. */
async function poll(mine) {
  if (mine !== round) return;
  try {
    /** @type {import("../../lib/api-types.js").Reviews} */
    const reviews = await api("POST", `${source}/review`, { hand: state.index, seat: state.seat });
    if (mine !== round) return;
    update({ reviews, problem: null });
    const isUnderWay = reviews.hands.some((hand) => ["waiting", "running"].includes(hand.state));
    if (isUnderWay) setTimeout(poll, reviews.review ? LATER_MS : SOON_MS, mine);
  } catch (problem) {
    if (mine !== round) return;
    update({ problem });
    const { status } = /** @type {import("../../lib/api.js").ApiError} */ (problem);
    if (status === 0 || status >= 500) setTimeout(poll, 2 * LATER_MS, mine);
  }
}
