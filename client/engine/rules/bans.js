/**
 * The rules of play. Each is a ban on some cards, which lifts for a seat that has no other.
 *
 * @import { RuleSet } from "./rule-set.js"
 *
 * @typedef {object} Ban
 * @property {string} code
 * @property {(card: string) => boolean} forbids
 * @property {(card: string) => boolean} liftsWith A seat that holds only such cards is free of it.
 */

import { CLUBS, HEARTS, QUEEN_OF_SPADES, suitOf } from "./cards.js";

/**
 * @param {string} code
 * @param {Ban["forbids"]} forbids
 * @param {string | null} spared
 * @returns {Ban}
 */
function ban(code, forbids, spared = null) {
  return { code, forbids, liftsWith: (card) => forbids(card) || card === spared };
}

/**
 * The bans on the next card, in the order in which they are applied.
 * @param {RuleSet} rules
 * @param {number | null} suitLed
 * @param {boolean} isFirstTrick
 * @param {boolean} heartsBroken
 */
export function bansInForce(rules, suitLed, isFirstTrick, heartsBroken) {
  if (suitLed !== null) {
    const following = ban("must_follow_suit", (card) => suitOf(card) !== suitLed);
    if (!isFirstTrick || rules.points_on_first_trick) return [following];
    return [following, ban("no_points_on_first_trick", (card) => rules.penalties.has(card))];
  }
  if (isFirstTrick) {
    /** @param {string} card */
    const opens = (card) =>
      rules.opening === "any_club" ? suitOf(card) === CLUBS : card === rules.openingCard;
    return [ban("must_lead_lowest_club", (card) => !opens(card))];
  }
  if (!rules.must_break_hearts || heartsBroken) return [];
  const spared = rules.hearts_instead_of_queen ? QUEEN_OF_SPADES : null;
  return [ban("hearts_not_broken", (card) => suitOf(card) === HEARTS, spared)];
}
