import { DIAMONDS, HEARTS, JACK_OF_DIAMONDS, rankOf, SPADES, suitOf } from "../../rules/cards.js";
import { takerOf } from "../../rules/tricks.js";
import { sum } from "../lists.js";
import { chanceOfVoid, chanceToTake } from "./odds.js";

/**
 * @import { Count } from "./counting.js"
 *
 * @typedef {object} Forecast
 * @property {number} takes The chance that this seat takes the trick.
 * @property {number} ownPoints The points in it if so.
 * @property {number} otherPoints And if not.
 * @property {number[]} takers Who may take it if not.
 */

/**
 * How the trick is likely to end if the seat plays this card. Those still to play are taken to
 * duck when they can, and to throw their worst when void.
 * @param {Count} count
 * @param {number} heart What a heart that is out costs.
 * @param {string} card
 * @returns {Forecast}
 */
export function forecast(count, heart, card) {
  const { players, handSize } = count.rules;
  const { current, finished } = count.position.tricks;
  const certain = count.points(...current.cards, card);
  const toPlay = count.rules.seats
    .slice(1, players - current.cards.length)
    .map((step) => (count.seat + step) % players);
  const lost = { takes: 0, ownPoints: certain, otherPoints: certain, takers: toPlay };
  if (current.cards.length && !count.beatsTrick(card)) {
    return { ...lost, takers: [takerOf(current, players)] };
  }

  const suit = suitOf(card);
  const followers = count.followers[suit].length;
  const following = toPlay.filter((seat) => count.followers[suit].includes(seat));
  const [under, over] = count.underAndOver(card);
  const takes = chanceToTake(certain >= 0 ? under : 0, over, following.length, followers);
  if (takes < 1e-9) return lost;

  let drawn = 0;
  for (const seat of toPlay) {
    let isVoid = takes;
    if (following.includes(seat)) {
      isVoid = chanceOfVoid(under + over, followers, handSize - finished.length);
      if (isVoid) isVoid *= chanceToTake(under, over, following.length - 1, followers - 1);
      isVoid = Math.min(isVoid, takes);
      drawn += (takes - isVoid) * addedFollowing(count, heart, seat, card);
    }
    drawn += isVoid * addedWhenVoid(count, heart, seat, suit);
  }
  return { ...lost, takes, ownPoints: certain + drawn / takes };
}

/**
 * The points that a seat can be expected to hold, of these heavy spades.
 * @param {Count} count
 * @param {number} seat
 * @param {string[]} heavy
 */
function heavyShare(count, seat, heavy) {
  const possible = heavy.filter((card) => count.holders(card).includes(seat));
  return sum(possible.map((card) => count.points(card) / count.holders(card).length));
}

/**
 * @param {Count} count
 * @param {number} heart
 * @param {number} seat
 * @param {string} card
 */
function addedFollowing(count, heart, seat, card) {
  const [suit, diamonds] = [suitOf(card), count.out[DIAMONDS]];
  const isUnder = (/** @type {string} */ other) => rankOf(other) < rankOf(card);
  if (suit === HEARTS) return heart;
  if (suit === SPADES && !count.side.includes(seat)) {
    return heavyShare(count, seat, count.heavyOut.filter(isUnder));
  }
  if (suit === DIAMONDS && isUnder(JACK_OF_DIAMONDS) && diamonds.includes(JACK_OF_DIAMONDS)) {
    return count.points(JACK_OF_DIAMONDS) / diamonds.length / count.others.length;
  }
  return 0;
}

/**
 * @param {Count} count
 * @param {number} heart
 * @param {number} seat
 * @param {number} suit
 */
function addedWhenVoid(count, heart, seat, suit) {
  const isFirstTrick = !count.position.tricks.finished.length;
  if ((isFirstTrick && !count.rules.points_on_first_trick) || count.side.includes(seat)) return 0;
  const thrown = suit !== HEARTS && count.followers[HEARTS].includes(seat) ? heart : 0;
  return suit === SPADES ? 0.8 * thrown : heavyShare(count, seat, count.heavyOut) + 0.7 * thrown;
}
