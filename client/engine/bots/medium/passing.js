import { rankOf, SPADES, without } from "../../rules/cards.js";
import { PASS_SIZE } from "../../rules/passing.js";
import { least } from "../lists.js";
import { Burden } from "./burden.js";
import { SUITS } from "./counting.js";

const PARTNER_HOLDS_HEAVY = 0.35;

/**
 * Tries each way of sharing the pass among the suits, always from the top of a suit, and takes
 * the one that leaves the lightest holding.
 * @param {import("./counting.js").Count} count
 */
export function choosePass(count) {
  const burden = new Burden(count);
  const isPrized = (/** @type {string} */ card) => Number(burden.isPrized(card));
  let plans = [{ left: 0, given: /** @type {string[]} */ ([]) }];
  for (const suit of SUITS) {
    const held = count.held[suit];
    const spare = [...held].sort((a, b) => isPrized(a) - isPrized(b) || rankOf(b) - rankOf(a));
    /** @type {typeof plans} */
    const offers = [];
    for (let size = Math.min(PASS_SIZE, held.length); size >= 0; size--) {
      const given = spare.slice(0, size);
      let left = burden.of(suit, without(held, given));
      if (suit === SPADES && count.side.includes(count.receiver)) {
        left += PARTNER_HOLDS_HEAVY * count.points(...given);
      }
      offers.push({ left, given });
    }
    plans = plans.flatMap((plan) =>
      offers.map(({ left, given }) => ({
        left: plan.left + left,
        given: [...plan.given, ...given],
      })),
    );
  }
  const whole = plans.filter(({ given }) => given.length === PASS_SIZE);
  return least(whole, ({ left }) => left).given;
}
