// What the policy is shown. This follows bots/neural/features.py value for value, and that file
// explains them. tests/engine/test_bots.py compares every column.

import {
  above,
  any,
  below,
  count,
  HEARTS,
  HIGH_CARDS,
  highest,
  LOW_CARDS,
  OVER_QUEEN,
  only,
  onlyLowest,
  QUEEN,
  SUITS,
  UNDER_QUEEN,
  wholeSuit,
} from "./bits.js";
import {
  collector,
  danger,
  highestTotal,
  lead,
  MOST_SEATS,
  mayEnd,
  NOBODY,
  queens,
  rivalry,
  slot,
  spread,
  totalNow,
} from "./seats.js";
import { cost, partner, seatAfter, takenBySide } from "./state.js";
import { addUp, tally } from "./tallies.js";

/**
 * @import { State } from "./state.js"
 * @typedef {ReturnType<typeof viewOf>} View
 */

const SUIT_WIDTH = 74;
const TABLE_WIDTH = 147;
const CARD_WIDTH = 64;

/**
 * @param {State} state
 * @param {number[]} offered
 * @returns {import("./network.js").Features}
 */
export function describe(state, offered) {
  const view = viewOf(state);
  return {
    suits: SUITS.map((_, suit) => describeSuit(state, view, suit)),
    table: describeTable(state, view),
    cards: offered.map((card) => describeCard(state, view, card)),
  };
}

/**
 * Writes the values from this column on, and returns the column after them.
 * @param {Float32Array} row
 * @param {number} column
 * @param {(number | boolean)[]} values
 */
function put(row, column, values) {
  for (const value of values) row[column++] = Number(value);
  return column;
}

/** @param {State} state */
function viewOf(state) {
  const { seat, mine, passing } = state;
  const out = state.deck & ~state.gone & ~mine;
  const bySuit = SUITS.map((suit) => tally(mine & suit, out & suit));
  const target = passing ? seatAfter(state, state.shift) : state.place ? state.taker : seat;
  return {
    out,
    known: state.gave & out,
    bySuit,
    tallies: addUp(bySuit),
    mayEnd: mayEnd(state),
    collector: collector(state),
    toCome: state.players - 1 - state.place,
    target,
    rivalry: rivalry(state, target),
  };
}

/**
 * @param {State} state
 * @param {View} view
 * @param {number} suit
 */
function describeSuit(state, view, suit) {
  const row = new Float32Array(SUIT_WIDTH);
  const cards = SUITS[suit];
  const [mine, out, received] = [state.mine & cards, view.out & cards, state.received & cards];
  const [held, unseen, found] = [count(mine), count(out), view.bySuit[suit]];
  row[suit] = 1;
  put(row, 4, [held > 0, unseen > 0, held > 1, unseen > 1, held > 2, unseen > 2]);
  put(row, 10, [held > 3, unseen > 3, held > 4, unseen > 5, held > 5, unseen > 7]);
  for (let step = 0, rest = mine | out; step < 8 && rest; step++) {
    row[16 + step] = onlyLowest(rest) & mine ? 1 : -0.5;
    rest ^= onlyLowest(rest);
  }
  for (let step = 0, rest = mine | out; step < 5 && rest; step++) {
    row[24 + step] = only(highest(rest)) & mine ? 1 : -0.5;
    rest ^= only(highest(rest));
  }
  for (let step = 0, rest = mine; step < 3 && rest; step++) {
    row[29 + step] = count(out & (onlyLowest(rest) - 1n)) * 0.25;
    rest ^= onlyLowest(rest);
  }
  for (let step = 0, rest = mine; step < 2 && rest; step++) {
    row[32 + step] = count(out & above(highest(rest))) * 0.25;
    rest ^= only(highest(rest));
  }
  const column = put(row, 34, [
    unseen * 0.125,
    state.place > 0 && any(cards & only(state.best)),
    count(received & LOW_CARDS),
    count(received & ~LOW_CARDS) * 0.5,
    found.losers * 0.4,
    found.likelyLosers * 0.4,
    found.liabilities * 0.4,
    held > 0 && !found.losers,
    held > 0 && !found.likelyLosers,
    held > 0 && !found.liabilities,
    found.exits,
    held > 0 && !unseen,
    any(mine & state.prize),
    any(out & state.prize),
    count(mine & OVER_QUEEN & state.penalties),
    state.players - 4,
  ]);
  for (let step = 1; step < state.players; step++) {
    const other = seatAfter(state, step);
    const played = state.played[other] & cards;
    const latest = played & state.latest;
    const height = latest ? 0.25 + count(out & (latest - 1n)) * 0.2 : 0;
    const topped = any(latest & (state.topped | state.led));
    const known = step === state.shift ? view.known & cards : 0n;
    put(row, column + 6 * (slot(state, step) - 1), [
      any(state.voids[other] & cards) || !unseen,
      count(played) * 0.33,
      topped && height,
      !topped && height,
      count(known) * 0.5,
      any(known) && count((mine | out) & (onlyLowest(known) - 1n)) * 0.15,
    ]);
  }
  return row;
}

/**
 * @param {State} state
 * @param {View} view
 * @param {number} seat
 * @param {Float32Array} row
 * @param {number} column
 */
function describeSeat(state, view, seat, row, column) {
  const [took, played, penalties] = [state.taken[seat], state.played[seat], state.penalties];
  const gap = (totalNow(state, seat) - totalNow(state, state.seat)) / state.moonWorth;
  column = put(row, column, [
    count(took & HEARTS) * 0.15,
    any(took & QUEEN),
    count(took) * 0.06,
    state.place > 0 && state.taker === seat,
    rivalry(state, seat),
    view.mayEnd && danger(state, seat, 0),
    view.mayEnd && gap / (Math.abs(gap) + 0.3),
  ]);
  if (![NOBODY, seat, partner(state, seat)].includes(view.collector)) return;
  const [led, thrown] = [played & state.led, played & state.thrown];
  const collected = takenBySide(state, seat) & penalties;
  put(row, column, [
    any(collected),
    count(collected) * 0.2,
    count(led & HIGH_CARDS) * 0.5,
    count(led & LOW_CARDS) * 0.5,
    count(thrown & LOW_CARDS & ~penalties),
    count(thrown & (HIGH_CARDS | penalties)) * 0.5,
    count(played & ~thrown & ~took & LOW_CARDS) * 0.3,
    count(played & took & penalties & HIGH_CARDS) * 0.5,
  ]);
}

/**
 * @param {State} state
 * @param {View} view
 */
function describeTable(state, view) {
  const row = new Float32Array(TABLE_WIDTH);
  const { rules, seat, mine, place, trick, best, totals } = state;
  const { out, tallies } = view;
  const taken = state.gone ^ trick;
  let column = put(row, 0, [
    0, // the wish for a moon, which only training sets
    state.players === 3,
    state.players === 5,
    rules.teams,
    cost(state, QUEEN) > 13,
    any(state.penalties & OVER_QUEEN),
    rules.no_tricks_bonus && !state.taken[seat],
    rules.moon === "off",
    rules.sun,
    ["subtract", "auto"].includes(rules.moon) && view.mayEnd,
  ]);
  let ending = 0;
  for (let step = 0; step < state.players; step++) {
    const other = seatAfter(state, step);
    describeSeat(state, view, other, row, column + 15 * slot(state, step));
    if (view.mayEnd) ending = Math.max(ending, danger(state, other, 0));
  }
  column += 15 * MOST_SEATS;

  const stage = place ? 6 - Math.min(2, view.toCome) : 3;
  row[column + (state.passing ? count(state.gave) : stage)] = 1;
  row[column + 7 + slot(state, state.shift)] = 1;
  row[column + 11 + slot(state, state.shift)] = view.known & QUEEN ? 1 : 0;
  const guards = taken & QUEEN ? 0 : count(mine & UNDER_QUEEN);
  column = put(row, column + 15, [guards > 0, guards > 1, guards > 2, guards > 3, guards > 4]);
  const threat = view.collector >= 0 && view.collector !== seat;
  const behind = totals[seat] - Math.min(...totals);
  column = put(row, column, [
    !taken && !state.passing && !rules.points_on_first_trick,
    count(taken) * 0.03,
    Math.max(0, count(taken) - 28) * 0.08,
    state.heartsBroken || !rules.must_break_hearts,
    any(mine & QUEEN),
    any(out & QUEEN),
    any(trick & QUEEN),
    count(mine & OVER_QUEEN),
    count(out & OVER_QUEEN),
    count(out & UNDER_QUEEN) * 0.2,
    any(mine & state.opener),
    view.collector === NOBODY,
    threat,
    threat && (mine & HEARTS) > (out & HEARTS),
    threat && count(taken & state.penalties) * 0.2,
    !tallies.exits,
    tallies.exits * 0.5,
    tallies.liabilities * 0.25,
    any((mine | out) & state.prize),
    count((out | trick) & OVER_QUEEN & state.penalties),
    Math.min(2, behind / spread(state, highestTotal(state))) * 0.5,
    ending,
    ending * lead(state, seat, 0),
  ]);
  if ([seat, NOBODY].includes(view.collector)) {
    const [, , hearts] = view.bySuit;
    const [nearness, sure] = [Math.max(0, 1.5 - 0.2 * tallies.likelyLosers), !hearts.likelyLosers];
    put(row, column, [nearness, sure, sure && nearness, !hearts.losers]);
    for (let few = 0; few < 3; few++) {
      put(row, column + 4 + 2 * few, [tallies.losers <= few, tallies.likelyLosers <= few]);
    }
  }
  if (place) {
    put(row, column + 10, [
      count(trick & HEARTS) * 0.5,
      queens(state, trick),
      count(out & above(best)) * 0.2,
      count(out & below(best)) * 0.2,
      !(out & above(best)),
      any(mine & below(best)),
      !(mine & wholeSuit(best)),
      [view.target, partner(state, view.target)].includes(view.collector),
      view.target === partner(state, seat),
    ]);
  }
  return row;
}

/**
 * The chances that `best` stands if those to come duck when they can, and that all follow.
 * @param {State} state
 * @param {View} view
 * @param {number} best
 * @param {boolean} reading whether the pass and the play so far are taken into account
 */
function outlook(state, view, best, reading) {
  const [suit, lower, higher] = [wholeSuit(best), below(best), above(best)];
  const holders = state.voids.filter((voids, seat) => seat !== state.seat && !(voids & suit));
  const misses = 1 - 1 / Math.max(holders.length, 1);
  let [stands, allFollow] = [1, 1];
  for (let step = 1; step <= view.toCome; step++) {
    const other = seatAfter(state, step);
    let may = view.out & suit & ~state.voids[other];
    if (reading) may &= ~view.known & ~state.skipped[other];
    const has = reading && step === state.shift ? view.known : 0n;
    const noUnder = has & lower ? 0 : misses ** count(may & lower);
    const noOver = has & higher ? 0 : misses ** count(may & higher);
    stands *= 1 - noUnder * (1 - noOver);
    allFollow *= 1 - noUnder * noOver;
  }
  return [stands, allFollow];
}

/**
 * @param {State} state
 * @param {View} view
 * @param {number} card
 */
function describeCard(state, view, card) {
  const row = new Float32Array(CARD_WIDTH);
  const { seat, place, passing, best, prize, penalties } = state;
  const { tallies } = view;
  const [bit, suit, higher, lower] = [only(card), wholeSuit(card), above(card), below(card)];
  const [mine, out, trick] = [state.mine & suit, view.out & suit, state.trick | bit];
  const live = state.mine | view.out | trick;
  const [under, over] = [count(out & lower), count(out & higher)];
  const throws = place > 0 && !(suit & only(best));
  const ducks = place > 0 && any(higher & only(best));
  const tops = !(passing || throws || ducks);
  const [stands, allFollow] = tops ? outlook(state, view, card, false) : [0, 1];
  const [holds, follow] = passing ? [1, 1] : outlook(state, view, tops ? card : best, true);
  const after = addUp(
    view.bySuit.map((found, index) => (SUITS[index] === suit ? tally(mine ^ bit, out) : found)),
  );
  const given = tops ? 0 : holds * queens(state, bit);
  const friendly = view.target !== seat && view.target === partner(state, seat);
  const height = (card % 13) * 0.15 - 0.9;
  for (let few = 0; few < 4; few++) put(row, 2 * few, [under <= few, over <= few]);
  const column = put(row, 8, [
    height,
    under * 0.2,
    over * 0.2,
    count(mine & lower) * 0.33,
    !(mine & lower),
    !(mine & higher),
    mine === bit,
    bit === QUEEN,
    any(bit & OVER_QUEEN) && any(live & QUEEN),
    any(bit & UNDER_QUEEN) && any(view.out & QUEEN),
    any(bit & HEARTS),
    any(bit & state.received),
    count(view.known & higher) * 0.5,
    count(view.known & lower) * 0.5,
    passing,
    passing && bit === state.opener,
    throws,
    ducks,
    ducks && !(mine & higher & below(best)),
    tops,
    stands,
    stands * (1 - allFollow),
    any(view.out & QUEEN) && stands * (1 - allFollow) * 2,
    stands * Math.min(13 * queens(state, trick & penalties), 6) * 0.4,
    any(trick & QUEEN) && stands * 2,
    bit === QUEEN && (1 - stands) * 2,
    !after.exits && stands,
    tallies.exits - after.exits,
    tallies.liabilities - after.liabilities,
    tops && holds,
    tops && holds * (1 - follow),
    (1 - 2 * stands) * queens(state, bit & ~QUEEN) * 3,
    stands * queens(state, state.trick & ~QUEEN) * 3,
    stands * count(out & lower & OVER_QUEEN & penalties),
    bit === prize,
    any(live & lower & prize),
    tops && any(trick & prize) && holds * 2,
    state.rules.no_tricks_bonus && !state.taken[seat] && stands,
    given * 2,
    given * 2 * view.rivalry,
    friendly && given * 3,
    friendly && (passing ? height : stands),
  ]);
  if (view.mayEnd && !passing) {
    const [taker, points] = [tops ? seat : view.target, cost(state, trick)];
    const [near, stake] = [danger(state, taker, points), holds * lead(state, taker, points)];
    put(row, column, [near === 1 && stake * 2, stake * near, stake]);
  }
  const scoring = any(trick & penalties) && !passing;
  if ([seat, NOBODY].includes(view.collector)) {
    const nearness = 2 / (1 + after.likelyLosers);
    put(row, column + 3, [
      !after.losers && stands,
      stands * nearness,
      scoring && stands * nearness,
      !scoring && (1 - stands) * nearness,
      scoring && (1 - stands) * nearness,
      nearness * (tallies.losers - after.losers),
      nearness * (tallies.likelyLosers - after.likelyLosers),
    ]);
  } else if (view.collector >= 0) {
    const hasPlayed = (view.collector - seat + state.players) % state.players > view.toCome;
    const isTaking = [view.target, partner(state, view.target)].includes(view.collector);
    const stops = hasPlayed && !isTaking ? 1 : stands;
    const isTop = !over && !(mine & higher);
    const wasted = isTop && suit === HEARTS && (scoring ? 1 - stops : 1);
    put(row, column + 10, [scoring && stops, scoring && 1 - stops, isTop, wasted]);
  }
  return row;
}
