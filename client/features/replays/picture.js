/** The step on show as the board draws it: every seat's cards, and the trick. */

import { playPhrase, scorePhrase } from "../../lib/phrases.js";
import { portraitOf } from "../../lib/portrait.js";
import { ownName, seatName } from "../../lib/seat-names.js";
import { PASS, receivedBy } from "./moment.js";
import { momentOnShow, shownHand, state, verdictOnShow } from "./state.js";

/** @returns {import("../../board/board.js").Picture} */
export function pictureOnShow() {
  const hand = shownHand();
  const { holdings, points, trick, taker, turn, queenTaker } = momentOnShow();
  const seats = hand.seats.map(({ kind }, seat) => {
    const known = holdings[seat].filter((card) => isKnown(card, seat));
    const total = hand.record.totals[seat];
    return {
      plate: {
        name: seatName(hand, seat),
        ownName: ownName(hand, seat),
        portrait: portraitOf(hand, seat),
        colour: Math.min(...hand.sides[seat]),
        total,
        points: points[seat],
        spoken: scorePhrase(total, points[seat]),
        hasQueen: seat === queenTaker,
        badge: kind === "bot" ? /** @type {const} */ ("bot") : null,
      },
      open: known.map((card) => ({ card, mark: markOf(card, seat) })),
      unseen: holdings[seat].length - known.length,
      toPlay: seat === turn,
    };
  });
  const labelled = trick.map((play) => ({ ...play, label: playPhrase(hand, play) }));
  return { bottom: state.seat, seats, trick: labelled, taker };
}

/**
 * A seat knows its own cards, and where the three that it passed have gone.
 * @param {string} card
 * @param {number} holder
 */
function isKnown(card, holder) {
  return state.open || holder === state.seat || shownHand().record.deal[state.seat].includes(card);
}

/**
 * @param {string} card
 * @param {number} seat
 * @returns {import("../../board/seats.js").OpenCard["mark"]}
 */
function markOf(card, seat) {
  const hand = shownHand();
  const verdict = verdictOnShow();
  if (verdict?.best.includes(card) && verdict.grade !== "good") return "best";
  if (verdict?.chosen.includes(card)) return verdict.grade === "good" ? "moving" : "worse";
  if (state.step === PASS && hand.record.passed?.[seat].includes(card)) return "moving";
  return state.step === 0 && receivedBy(hand, seat).includes(card) ? "moving" : null;
}
