// A position as the sets of cards that the features are made of: `state_of` in bots/sim/load.py.

import { DECK, indexOf } from "../../rules/cards.js";
import { receiver } from "../../rules/passing.js";
import { above, below, highest, only, setOf, wholeSuit } from "./bits.js";

/**
 * @import { Position } from "../../rules/position.js"
 * @typedef {ReturnType<typeof stateOf>} State
 */

/** @param {Iterable<string>} cards */
const bits = (cards) => setOf([...cards].map(indexOf));

/** @param {Position} position */
export function stateOf(position) {
  const { rules, tricks, mustPass } = position;
  const penalties = bits(rules.penalties.keys());
  return {
    rules,
    players: rules.players,
    moonWorth: rules.moonWorth,
    deck: bits(rules.deck),
    opener: bits([rules.openingCard]),
    penalties,
    prize: bits(rules.cardPoints.keys()) ^ penalties,
    costs: DECK.map((card) => rules.cardPoints.get(card) ?? 0),

    totals: position.totals,
    target: rules.hands ? 0 : rules.target,
    handsLeft: Math.max(0, (rules.hands ?? 0) - position.number),

    seat: position.seat,
    mine: bits(position.holding),
    legal: (mustPass ? position.holding : position.legalPlays()).map(indexOf),
    passing: mustPass,
    shift: receiver(position.direction, 0, rules.players),
    gave: bits(position.passed),
    received: bits(position.received),

    gone: bits(position.plays),
    trick: bits(tricks.current.cards),
    place: tricks.current.cards.length,
    heartsBroken: tricks.heartsBroken,
    taken: rules.seats.map((seat) => bits(tricks.taken(seat))),
    scored: rules.seats.map((seat) =>
      tricks.costs.reduce((sum, points, at) => sum + (tricks.takers[at] === seat ? points : 0), 0),
    ),
    ...readPlay(position),
  };
}

/**
 * What each card showed of its player. bots/sim/layout.py says what the sets are.
 * @param {Position} position
 */
function readPlay({ rules, tricks }) {
  const [played, voids, skipped] = [0, 1, 2].map(() => rules.seats.map(() => 0n));
  let [led, thrown, topped, latest] = [0n, 0n, 0n, 0n];
  let [best, taker] = [0, 0];
  for (const { leader, cards } of [...tricks.finished, tricks.current]) {
    for (const [place, card] of cards.map(indexOf).entries()) {
      const [seat, bit] = [(leader + place) % rules.players, only(card)];
      latest = (latest & ~(played[seat] & wholeSuit(card))) | bit;
      played[seat] |= bit;
      if (!place) {
        led |= bit;
        [best, taker] = [card, seat];
      } else if (wholeSuit(card) !== wholeSuit(best)) {
        thrown |= bit;
        voids[seat] |= wholeSuit(best);
      } else if (card > best) {
        topped |= bit;
        [best, taker] = [card, seat];
      } else {
        skipped[seat] |= above(card) & below(best);
      }
    }
  }
  return { played, voids, skipped, led, thrown, topped, latest, best, taker };
}

/**
 * The state once these cards have been picked for the pass.
 * @param {State} state
 * @param {number[]} picked
 * @returns {State}
 */
export function afterPicks(state, picked) {
  const legal = state.legal.filter((card) => !picked.includes(card));
  return { ...state, legal, mine: state.mine ^ setOf(picked), gave: state.gave | setOf(picked) };
}

/**
 * The legal cards, less each that is no different from the next higher one.
 * @param {State} state
 */
export function choices({ legal, passing, deck, gone, place, best, costs }) {
  if (passing) return legal;
  const live = (deck & ~gone) | (place ? only(best) : 0n);
  return legal.filter((card, at) => {
    const next = legal[at + 1];
    const isNeighbour = next !== undefined && (live & above(card) & ~above(next)) === only(next);
    return !isNeighbour || costs[card] !== costs[next];
  });
}

/**
 * @param {State} state
 * @param {bigint} cards
 */
export function cost(state, cards) {
  let total = 0;
  for (let rest = cards & (state.penalties | state.prize); rest; rest ^= only(highest(rest))) {
    total += state.costs[highest(rest)];
  }
  return total;
}

/**
 * That many seats to the left of the one on turn.
 * @param {State} state
 * @param {number} steps
 */
export const seatAfter = (state, steps) => (state.seat + steps) % state.players;

/**
 * The seat itself, if it plays alone.
 * @param {State} state
 * @param {number} seat
 */
export const partner = (state, seat) => (state.rules.teams ? seat ^ 2 : seat);

/**
 * @param {State} state
 * @param {number} seat
 */
export const takenBySide = (state, seat) => state.taken[seat] | state.taken[partner(state, seat)];
