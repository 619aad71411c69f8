/** How a recorded hand stood at any step. A step is a number of cards played, or the pass. */

import { inOrder } from "../fair-deals/shuffle.js";

/** @import { ReplayedHand } from "../../lib/api-types.js" */

export const PASS = -1;

/** @param {ReplayedHand} hand */
export const firstStep = (hand) => (hand.record.passed ? PASS : 0);

/** @param {ReplayedHand} hand */
export const lastStep = (hand) => hand.record.plays.length;

/**
 * @param {ReplayedHand} hand
 * @param {number} at An index in the plays.
 */
function seatToPlay({ seats, leader, takers }, at) {
  const trick = Math.floor(at / seats.length);
  return ((trick > 0 ? takers[trick - 1] : leader) + at) % seats.length;
}

/** @param {ReplayedHand} hand */
export function playsOf(hand) {
  return hand.record.plays.map((card, at) => ({ seat: seatToPlay(hand, at), card }));
}

/**
 * @param {ReplayedHand} hand
 * @param {number} seat
 */
export function receivedBy({ record, pass_from }, seat) {
  return record.passed?.[pass_from[seat]] ?? [];
}

/** @param {ReplayedHand} hand */
export function holdingsAfterPass(hand) {
  const { deal, passed } = hand.record;
  return deal.map((cards, seat) =>
    inOrder([...cards.filter((card) => !passed?.[seat].includes(card)), ...receivedBy(hand, seat)]),
  );
}

/**
 * A full trick rests on the table until the next card is led, unless it `isGathered`.
 * @param {ReplayedHand} hand
 * @param {number} step
 */
export function momentAt(hand, step, isGathered = false) {
  const { record, seats, takers, trick_points } = hand;
  const plays = playsOf(hand).slice(0, Math.max(step, 0));
  const finished = Math.floor(plays.length / seats.length);
  const number = isGathered ? finished + 1 : Math.max(1, Math.ceil(plays.length / seats.length));
  const trick = plays.slice((number - 1) * seats.length);
  const isOver = step === lastStep(hand) && hand.totals !== null;
  const taken = seats.map(() => 0);
  for (let at = 0; at < finished; at++) {
    for (const seat of hand.sides[takers[at]]) taken[seat] += trick_points[at];
  }
  const queenAt = plays.slice(0, finished * seats.length).findIndex(({ card }) => card === "QS");
  const holdings = (step === PASS ? record.deal : holdingsAfterPass(hand)).map((cards) =>
    cards.filter((card) => !plays.some((play) => play.card === card)),
  );
  return {
    number,
    trick,
    holdings,
    isOver,
    points: isOver ? hand.points : taken,
    taker: trick.length === seats.length ? takers[finished - 1] : null,
    queenTaker: queenAt < 0 ? null : takers[Math.floor(queenAt / seats.length)],
    turn: step === PASS || isOver ? null : seatToPlay(hand, step),
  };
}

/**
 * The step at the next or the previous full trick.
 * @param {ReplayedHand} hand
 * @param {number} step
 * @param {1 | -1} direction
 */
export function stepByTrick({ seats }, step, direction) {
  const round = direction > 0 ? Math.floor : Math.ceil;
  return (round(step / seats.length) + direction) * seats.length;
}
