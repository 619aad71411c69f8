/** Cards are their names, such as "QS". They sort by suit, then by rank. */

import { Refusal } from "./refusal.js";

export const [CLUBS, DIAMONDS, HEARTS, SPADES] = [0, 1, 2, 3];
export const QUEEN_OF_SPADES = "QS";
export const JACK_OF_DIAMONDS = "JD";

const RANKS = [..."23456789TJQKA"];
export const DECK = [..."CDHS"].flatMap((suit) => RANKS.map((rank) => rank + suit));
const INDEXES = new Map(DECK.map((card, index) => [card, index]));

/**
 * The card's place in `DECK`.
 * @param {string} card
 */
export function indexOf(card) {
  const index = INDEXES.get(card);
  if (index === undefined) throw new Refusal("bad_card", `${JSON.stringify(card)} is not a card.`);
  return index;
}

/** @param {string} card */
export const suitOf = (card) => Math.floor(indexOf(card) / RANKS.length);

/**
 * From 2 to 14: the ace is high.
 * @param {string} card
 */
export const rankOf = (card) => (indexOf(card) % RANKS.length) + 2;

/** @param {number} suit */
export const cardsOf = (suit) => DECK.slice(suit * RANKS.length, (suit + 1) * RANKS.length);

/** @param {string[]} cards */
export function sorted(cards) {
  const indexes = cards.map(indexOf).sort((a, b) => a - b);
  return indexes.map((index) => DECK[index]);
}

/**
 * @param {string[]} cards
 * @param {string[]} others
 */
export const without = (cards, others) => cards.filter((card) => !others.includes(card));
