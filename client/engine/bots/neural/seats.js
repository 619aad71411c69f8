// Where each seat sits, who may shoot, and who is ahead: bots/neural/seats.py and sim/scoring.py.

import { cost, partner, takenBySide } from "./state.js";

/** @import { State } from "./state.js" */

export const NOBODY = -1;
const SEVERAL = -2;
export const MOST_SEATS = 5;

const LAST_HAND = 0.06;
const PER_HAND = 0.055;
const HANDS_PER_MOON = 3;
const TEAM_SPREAD = 1.6;

/**
 * Where the seat that many to the left is shown.
 * @param {State} state
 * @param {number} steps
 */
export const slot = (state, steps) => (steps === state.players - 1 ? 3 : steps === 3 ? 4 : steps);

/**
 * The cards' points in half moons.
 * @param {State} state
 * @param {bigint} cards
 */
export const queens = (state, cards) => (2 * cost(state, cards)) / state.moonWorth;

/**
 * A seat of the one side that has taken penalty cards, or NOBODY, or SEVERAL.
 * @param {State} state
 */
export function collector(state) {
  const taken = (state.gone ^ state.trick) & state.penalties;
  if (state.rules.moon === "off") return SEVERAL;
  if (!taken) return NOBODY;
  const hasAll = (/** @type {number} */ seat) => !(taken & ~takenBySide(state, seat));
  return [state.seat, ...state.totals.keys()].find(hasAll) ?? SEVERAL;
}

/**
 * A seat that the table lacks has a total of 0.
 * @param {State} state
 */
export const highestTotal = ({ totals }) =>
  Math.max(...totals, totals.length < MOST_SEATS ? 0 : -Infinity);

/**
 * Whether this hand can be the game's last.
 * @param {State} state
 */
export const mayEnd = (state) =>
  state.target ? highestTotal(state) + state.moonWorth >= state.target : !state.handsLeft;

/**
 * The lead that multiplies a seat's odds of winning by e, if the highest total is `most`.
 * @param {State} state
 * @param {number} most
 */
export function spread({ rules, target, moonWorth, players, handsLeft }, most) {
  const room = Math.max(0, target - most) / moonWorth;
  const hands = target ? (room * HANDS_PER_MOON * players) / (rules.teams ? 8 : 4) : handsLeft;
  return Math.sqrt(LAST_HAND + PER_HAND * hands) * moonWorth * (rules.teams ? TEAM_SPREAD : 1);
}

/**
 * How many times likelier each seat is to win than this one.
 * @param {State} state
 * @param {number} seat
 * @param {number} width a spread
 */
const odds = ({ totals }, seat, width) =>
  totals.map((total) => Math.exp(Math.min(20, (totals[seat] - total) / width)));

/**
 * The chance of the seat on turn to win the game, roughly, as this hand begins.
 * @param {State} state
 */
export function prospect(state) {
  const side = state.rules.teams ? 2 : 1;
  const width = spread(state, highestTotal(state) + (state.moonWorth * side) / state.players);
  return side / odds(state, state.seat, width).reduce((sum, each) => sum + each);
}

/**
 * How much more than an average rival this seat stands in the way of the one on turn.
 * @param {State} state
 * @param {number} seat
 */
export function rivalry(state, seat) {
  if (seat === state.seat || state.rules.teams) return 0;
  const rivals = odds(state, seat, spread(state, highestTotal(state)));
  rivals[state.seat] = 0;
  return 2 / rivals.reduce((sum, each) => sum + each) - 2 / (state.players - 1);
}

/**
 * @param {State} state
 * @param {number} seat
 */
export const totalNow = ({ totals, scored, rules }, seat) =>
  totals[seat] + scored[seat] + (rules.teams ? scored[seat ^ 2] : 0);

/**
 * From 0, if with these points the seat is a moon short of the target, to 1 if it is there.
 * It is for a hand that may end the game.
 * @param {State} state
 * @param {number} seat
 * @param {number} points
 */
export function danger(state, seat, points) {
  if (!state.target) return 1;
  const short = state.target - totalNow(state, seat) - points;
  return Math.min(1, Math.max(0, 1 - short / state.moonWorth));
}

/**
 * From -1 to 1, how far the seat on turn is ahead of its best rival if `taker` takes these.
 * @param {State} state
 * @param {number} taker
 * @param {number} points
 */
export function lead(state, taker, points) {
  const sideOf = (/** @type {number} */ seat) => [seat, partner(state, seat)];
  const totals = state.totals.map(
    (_, seat) => totalNow(state, seat) + (sideOf(seat).includes(taker) ? points : 0),
  );
  const rivals = totals.filter((_, seat) => !sideOf(seat).includes(state.seat));
  const gap = (Math.min(...rivals) - totals[Math.max(...sideOf(state.seat))]) / state.moonWorth;
  return gap / (Math.abs(gap) + 0.2);
}
