/** The shuffle of docs/fair-deals.md, so that a browser can repeat it without the server. */

import { hmac, sha256 } from "./sha256.js";

export const VERSION = 1;

const WORDS = 2 ** 32;
const DECK = [..."CDHS"].flatMap((suit) => [..."23456789TJQKA"].map((rank) => rank + suit));
/** @type {Record<number, string[]>} */
const LEFT_OUT = { 3: ["2D"], 5: ["2C", "2D"] };

/** @param {string} text */
const bytesOf = (text) => new TextEncoder().encode(text);

/** @param {string} seed */
export function commitmentTo(seed) {
  return Array.from(sha256(bytesOf(seed)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * @param {string} seed
 * @param {string[]} values
 * @returns {Generator<number, never>}
 */
function* randomWords(seed, values) {
  const given = [...values].sort().join(",");
  for (let block = 0; ; block++) {
    const digest = hmac(bytesOf(seed), bytesOf(`begum-deal-${VERSION}|${given}|${block}`));
    const view = new DataView(digest.buffer);
    for (let at = 0; at < digest.length; at += 4) yield view.getUint32(at);
  }
}

/**
 * A whole number below `choices`, each as likely as any other.
 * @param {Iterator<number, never>} words
 * @param {number} choices
 */
export function draw(words, choices) {
  const fairBelow = WORDS - (WORDS % choices);
  for (;;) {
    const word = words.next().value;
    if (word < fairBelow) return word % choices;
  }
}

/** @param {string[]} cards */
export function inOrder(cards) {
  return DECK.filter((card) => cards.includes(card));
}

/** @param {number} players */
export function deckFor(players) {
  return DECK.filter((card) => !LEFT_OUT[players]?.includes(card));
}

/**
 * Each seat's cards.
 * @param {string} seed
 * @param {string[]} values
 * @param {number} players
 */
export function deal(seed, values, players) {
  const deck = deckFor(players);
  const words = randomWords(seed, values);
  for (let last = deck.length - 1; last > 0; last--) {
    const other = draw(words, last + 1);
    [deck[last], deck[other]] = [deck[other], deck[last]];
  }
  return Array.from({ length: players }, (_, seat) =>
    inOrder(deck.filter((_, at) => at % players === seat)),
  );
}
