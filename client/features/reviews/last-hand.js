/** The way from a hand's result to its review, which says how many mistakes there are to see. */

import { t, tn } from "../../lib/i18n.js";
import { announce, transport } from "../table/add-ons.js";
import { state, update, watch } from "../table/state.js";
import { isFault } from "./versus.js";

/** @import { HandReview, View } from "../../lib/api-types.js" */

const FIRST_WAIT_MS = 600;
const LONGEST_WAIT_MS = 10_000;

/** @type {{number: number, review: HandReview | null} | null} The last hand that I asked about. */
let asked = null;

export function followLastHand() {
  watch(({ view, scene }) => {
    const number = view.previous?.number;
    if (view.seat === null || number !== scene.story.number || number === asked?.number) return;
    asked = { number, review: null };
    poll(asked, view.sheet.length - 1, FIRST_WAIT_MS);
  });
  update({});
}

/**
 * @param {NonNullable<typeof asked>} hand
 * @param {number} index
 * @param {number} wait
 */
async function poll(hand, index, wait) {
  if (state.scene?.story.number !== hand.number) return;
  // With no answer the button still leads to the review, whose page says what is wrong.
  const answer = await transport.review(index).catch(() => null);
  const progress = answer?.hands.find((each) => each.hand === index);
  if (answer?.review) {
    hand.review = answer.review;
    update({});
    if (state.scene?.stage === "scored") announce(mistakesLabel());
  } else if (progress && progress.state !== "failed") {
    setTimeout(poll, wait, hand, index, Math.min(wait * 1.25, LONGEST_WAIT_MS));
  }
}

function faultsOfLastHand() {
  const review = asked?.number === state.view?.previous?.number ? asked?.review : null;
  return review?.decisions.filter(isFault);
}

export function mistakesLabel() {
  const count = faultsOfLastHand()?.length;
  const endsGame = state.view?.phase === "over" && state.view.sheet.length > 1;
  if (count === undefined || (count === 0 && endsGame)) return t("Replay and review");
  if (count === 0) return t("No mistakes: see the review");
  return endsGame
    ? tn("{n} mistake in the last hand: see why", "{n} mistakes in the last hand: see why", count)
    : tn("{n} mistake: see why", "{n} mistakes: see why", count);
}

/**
 * The review of the last hand, at its first mistake if that is known.
 * @param {View} view
 */
export function reviewAddress(view) {
  const first = faultsOfLastHand()?.[0];
  const card = first ? `&card=${first.at ?? "pass"}` : "";
  return transport.reviewAddress(`#hand=${view.sheet.length}${card}`);
}
