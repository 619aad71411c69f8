/** @import { RuleSet } from "./rule-set.js" */

import { sorted } from "./cards.js";

const WORDS = 2 ** 32;

/** A whole number below 2³², each as likely as any other. */
export const randomWord = () => crypto.getRandomValues(new Uint32Array(1))[0];

/**
 * Shuffles by Fisher–Yates, then deals one card at a time from seat 0.
 * @param {RuleSet} rules
 * @param {() => number} nextWord As `randomWord`.
 */
export function shuffledDeal({ deck, seats, players }, nextWord) {
  const cards = [...deck];
  for (let last = cards.length - 1; last > 0; last--) {
    const choices = last + 1;
    // Words past the last whole multiple of `choices` would favour the low ones.
    const fairBelow = WORDS - (WORDS % choices);
    let word = nextWord();
    while (word >= fairBelow) word = nextWord();
    const other = word % choices;
    [cards[last], cards[other]] = [cards[other], cards[last]];
  }
  return seats.map((seat) => sorted(cards.filter((_, at) => at % players === seat)));
}
