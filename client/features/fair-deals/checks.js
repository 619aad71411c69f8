/** The four things that make a deal fair, each checked here and not by the server. */

import { holdingsAfterPass, playsOf } from "../replays/moment.js";
import { commitmentTo, deal, inOrder, VERSION } from "./shuffle.js";

/** @import { Proof, ReplayedHand } from "../../lib/api-types.js" */
/** @import { Testimony } from "./witness.js" */

/**
 * @typedef {"holds" | "fails" | "unknown"} Outcome
 * @typedef {object} Checks
 * @property {Outcome} sealed The seed is the one that was promised before I gave my value.
 * @property {Outcome | "crowded"} stirred My value is in, and no more values than people.
 * @property {Outcome} shuffled The seed and the values give the record's deal.
 * @property {Outcome} played That deal is the one that I was shown, and that was played.
 */

/**
 * @param {ReplayedHand} hand
 * @param {Proof} proof
 * @param {Testimony} testimony
 * @returns {Checks}
 */
export function checkDeal(hand, proof, testimony) {
  const dealt = hand.record.deal.map(inOrder);
  const again = deal(proof.seed, proof.values, dealt.length);
  const isSame = proof.version === VERSION && JSON.stringify(again) === JSON.stringify(dealt);
  return {
    sealed: sealed(proof, testimony),
    stirred: stirred(hand, proof, testimony),
    shuffled: isSame ? "holds" : "fails",
    played: played(hand, testimony),
  };
}

/**
 * Whether a restored backup would explain a failure: the record is sound in itself, and differs
 * only from this browser's notes. That is the server's word, so it never makes a deal fair.
 * @param {ReplayedHand} hand
 * @param {Proof} proof
 */
export function isExcused(hand, proof) {
  const alone = checkDeal(hand, proof, { given: [], seen: undefined });
  return hand.restored && verdictOf(alone) !== "fails";
}

/**
 * @param {Checks} checks
 * @returns {Outcome}
 */
export function verdictOf(checks) {
  const outcomes = Object.values(checks);
  if (outcomes.includes("fails")) return "fails";
  return outcomes.every((outcome) => outcome === "holds") ? "holds" : "unknown";
}

/**
 * @param {Proof} proof
 * @param {Testimony} testimony
 * @returns {Outcome}
 */
function sealed(proof, { given, seen }) {
  // Two promises for one hand fail too: the server could have kept whichever suited it.
  const promises = [proof, ...given, ...(seen ? [seen] : [])];
  const hash = commitmentTo(proof.seed);
  if (promises.some(({ commitment }) => commitment !== hash)) return "fails";
  return given.length > 0 ? "holds" : "unknown";
}

/**
 * @param {ReplayedHand} hand
 * @param {Proof} proof
 * @param {Testimony} testimony
 * @returns {Checks["stirred"]}
 */
function stirred(hand, { values }, { given: [mine], seen }) {
  if (!mine || !values.includes(mine.value)) return mine?.taken ? "fails" : "unknown";
  const people = seen?.people ?? hand.seats.filter(({ kind }) => kind === "person").length;
  return values.length > people ? "crowded" : "holds";
}

/**
 * @param {ReplayedHand} hand
 * @param {Testimony} testimony
 * @returns {Outcome}
 */
function played(hand, { seen }) {
  const { deal: dealt, passed = [], plays } = hand.record;
  const holdings = holdingsAfterPass(hand);
  const addsUp =
    passed.every((cards, seat) => cards.every((card) => dealt[seat].includes(card))) &&
    playsOf(hand).every(({ seat, card }) => holdings[seat]?.includes(card));
  if (!addsUp) return "fails";
  if (!seen) return "unknown";
  const wasShown = seen.dealt.split(" ").every((card) => !card || dealt[seen.seat].includes(card));
  return wasShown && (seen.plays ?? plays.join(" ")) === plays.join(" ") ? "holds" : "fails";
}
