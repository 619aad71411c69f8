// The two plays that are charged for, as in bots/neural/blunders.py.

import { above, count, HEARTS, highest, only, SPADES, setOf, wholeSuit } from "./bits.js";
import { collector } from "./seats.js";
import { cost, partner } from "./state.js";

const QUEEN_ON_PARTNER = 4;
const DUCKED_MOON = 4;

/**
 * What the seat is charged for playing the card, in standard points.
 * @param {import("./state.js").State} state
 * @param {number} card
 */
export function charge(state, card) {
  const { taker, best, trick } = state;
  if (!state.place || above(best) & only(card)) return 0;
  const [heavy, legal] = [state.penalties & SPADES, setOf(state.legal)];
  const isLast = state.place === state.players - 1;
  if (taker === partner(state, state.seat)) {
    return isLast && heavy & only(card) && legal & ~heavy ? QUEEN_ON_PARTNER : 0;
  }

  const taken = (state.gone ^ trick) & state.penalties;
  const near = count(taken) >= 7 || 8 * cost(state, taken) >= 5 * state.moonWorth;
  if (!near || ![taker, partner(state, taker)].includes(collector(state))) return 0;
  const stoppers = legal & above(best) & ~heavy;
  if (!stoppers || !(trick & HEARTS) || trick & heavy) return 0;
  const out = wholeSuit(best) & state.deck & ~state.gone & ~legal;
  return isLast || !(out & above(highest(stoppers))) ? DUCKED_MOON : 0;
}
