/** The page's one state object, which the address after `#` mirrors. */

import { find } from "../../lib/dom.js";
import { firstStep, lastStep, momentAt, PASS } from "./moment.js";

/** @import { ReplayedHand, Reviews, Verdict } from "../../lib/api-types.js" */

const { table, replay } = find("#study").dataset;
export const tableId = table || null;
export const source = tableId ? `/api/tables/${tableId}` : `/api/replays/${replay}`;

/**
 * @typedef {object} State
 * @property {ReplayedHand[]} hands
 * @property {number} index Which of them is on show.
 * @property {number} step
 * @property {boolean} resting A full trick and the next lead share a step. This says that it was
 *   reached by playing the trick's last card, so that the trick comes before the lead's verdict.
 * @property {number} seat The seat that is followed and reviewed.
 * @property {boolean} open Whether all cards are shown, or only those that `seat` knew.
 * @property {number[]} reviewed The seats whose review has been asked for.
 * @property {Reviews | null} reviews How the reviews of `seat` stand.
 * @property {unknown} problem Why they could not be had.
 */

/** @type {State} */
export const state = {
  hands: [],
  index: 0,
  step: PASS,
  resting: false,
  seat: 0,
  open: true,
  reviewed: [],
  reviews: null,
  problem: null,
};

/** @type {(() => void)[]} */
const watchers = [];

/** @param {() => void} watcher */
export function watch(watcher) {
  watchers.push(watcher);
}

export const shownHand = () => state.hands[state.index];

/** @type {(value: number, least: number, most: number) => number} */
const within = (value, least, most) => Math.min(Math.max(value, least), most);

/** @param {Partial<State>} change */
export function update(change) {
  const before = { ...state };
  Object.assign(state, change);
  state.index = within(state.index, 0, state.hands.length - 1);
  const hand = shownHand();
  state.step = within(state.step, firstStep(hand), lastStep(hand));
  state.seat = within(state.seat, 0, hand.seats.length - 1);
  if (state.seat !== before.seat) state.reviews = null;
  if (state.index !== before.index) state.reviews &&= { ...state.reviews, review: null };
  if (state.seat !== before.seat || state.index !== before.index) state.problem = null;
  for (const watcher of watchers) watcher();
}

/** @param {{at: number | null}} decision */
export const stepOf = ({ at }) => at ?? PASS;

function verdictAtStep() {
  return state.reviews?.review?.decisions.find((verdict) => stepOf(verdict) === state.step);
}

/** Whether this step has both a full trick and a graded lead to show. */
function hasTwoParts() {
  return state.step > 0 && state.step % shownHand().seats.length === 0 && Boolean(verdictAtStep());
}

export const isBeforeLead = () => hasTwoParts() && state.resting;
export const isAtLead = () => hasTwoParts() && !state.resting;

/** @returns {Verdict | undefined} The verdict on the decision that is about to be made. */
export function verdictOnShow() {
  return isBeforeLead() ? undefined : verdictAtStep();
}

export const momentOnShow = () => momentAt(shownHand(), state.step, isAtLead());

/** The part of a link that opens at this very card. */
export function fragment(index = state.index) {
  const { step, seat, open } = state;
  const card = step === PASS ? "pass" : step;
  const extras = `${open ? "" : "&cards=own"}${isBeforeLead() ? "&trick=full" : ""}`;
  return `#hand=${index + 1}&card=${card}&seat=${seat}${extras}`;
}

/** @param {ReplayedHand[]} hands */
export function readFragment(hands) {
  const asked = new URLSearchParams(location.hash.slice(1));
  /** @type {(name: string, otherwise: number) => number} */
  const number = (name, otherwise) =>
    /^\d+$/.test(asked.get(name) ?? "") ? Number(asked.get(name)) : otherwise;
  const index = within(number("hand", tableId ? hands.length : 1) - 1, 0, hands.length - 1);
  const mine = hands[index].seat ?? hands.at(-1)?.seat ?? 0;
  const open = asked.get("cards") !== "own";
  const [step, seat] = [number("card", PASS), number("seat", mine)];
  update({ hands, index, step, resting: asked.get("trick") === "full", seat, open });
  // A link to a seat's decision was shared for what the coach says of it.
  const isDecision = state.step === PASS || momentOnShow().turn === state.seat;
  if (asked.has("card") && asked.has("seat") && isDecision) {
    update({ reviewed: [...state.reviewed, state.seat] });
  }
}
