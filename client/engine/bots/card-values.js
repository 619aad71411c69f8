/** @import { RuleSet } from "../rules/rule-set.js" */

import { cardsOf, SPADES } from "../rules/cards.js";
import { sum } from "./lists.js";

/**
 * What taking these cards scores.
 * @param {RuleSet} rules
 * @param {string[]} cards
 */
export const pointsOf = (rules, ...cards) =>
  sum(cards.map((card) => rules.cardPoints.get(card) ?? 0));

/**
 * The spades that cost points: the queen, and in Black Maria the king and ace too.
 * @param {RuleSet} rules
 */
export const heavySpades = (rules) => cardsOf(SPADES).filter((card) => rules.penalties.has(card));
