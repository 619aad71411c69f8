/**
 * What a hand is worth, and when the game ends.
 *
 * @import { RuleSet } from "./rule-set.js"
 *
 * @typedef {object} Score
 * @property {number[]} points Of this hand, for each seat.
 * @property {number[]} totals
 * @property {number[]} winners Empty while the game goes on.
 * @property {number[]} moon The side that shot the moon, if any did.
 * @property {boolean} sun
 */

import { Tricks } from "./tricks.js";

export const NO_TRICKS_BONUS = -5;

/**
 * What the cards in each side's tricks are worth so far, before any moon or bonus.
 * @param {Tricks} tricks
 */
export function pointsTaken({ rules, takers, costs }) {
  return rules.sides.map((side) => sum(costs.filter((_, at) => side.includes(takers[at]))));
}

/**
 * Scores a finished hand, the `number`th of a game that stood at `totals`.
 * @param {Tricks} tricks
 * @param {number[]} totals
 * @param {number} number
 * @returns {Score}
 */
export function scoreHand(tricks, totals, number) {
  const { rules } = tricks;
  const moon = moonSide(tricks);
  const sun = hasEveryTrick(tricks, moon);

  /** @param {(seat: number) => number} change */
  function withChanges(change) {
    const points = pointsTaken(tricks).map((taken, seat) => taken + change(seat));
    const after = totals.map((total, seat) => halvedOnTarget(rules, total + points[seat]));
    return { points, totals: after, winners: winners(rules, after, number), moon, sun };
  }

  if (!moon.length) {
    const earners = trickless(tricks);
    /** @param {number} seat */
    const bonus = (seat) => (earners.includes(seat) ? NO_TRICKS_BONUS : 0);
    return withChanges((seat) => sum(rules.sides[seat].map(bonus)));
  }
  const forgiven = -rules.moonWorth;
  const worth = rules.moonWorth * (sun ? 2 : 1);
  const added = withChanges((seat) => (moon.includes(seat) ? forgiven : worth));
  const addingLoses = added.winners.length > 0 && !added.winners.includes(moon[0]);
  if (rules.moon === "subtract" || (rules.moon === "auto" && addingLoses)) {
    return withChanges((seat) => (moon.includes(seat) ? forgiven - worth : 0));
  }
  return added;
}

/**
 * Who has won when the totals stand so after hand `number`: nobody, if the game goes on.
 * @param {RuleSet} rules
 * @param {number[]} totals
 * @param {number} number
 */
export function winners(rules, totals, number) {
  const isDue = rules.hands === null ? Math.max(...totals) >= rules.target : number >= rules.hands;
  const lowest = rules.seats.filter((seat) => totals[seat] === Math.min(...totals));
  const isDecided = lowest.length === rules.sides[lowest[0]].length || rules.tie === "share";
  return isDue && isDecided ? lowest : [];
}

/**
 * Whether the cards already played show that nothing more can change the score.
 * @param {Tricks} tricks
 */
export function isSettled(tricks) {
  const counted = tricks.plays.slice(0, tricks.plays.length - tricks.current.cards.length);
  if (![...tricks.rules.cardPoints.keys()].every((card) => counted.includes(card))) return false;
  const moon = moonSide(tricks);
  return moon.length ? !hasEveryTrick(tricks, moon) : !trickless(tricks).length;
}

/**
 * After how many of a finished hand's plays its score could no longer change.
 * @param {Tricks} tricks
 */
export function settledAt({ rules, leader, plays }) {
  let tricks = new Tricks(rules, leader);
  for (const card of plays) {
    tricks = tricks.after(card);
    if (!tricks.current.cards.length && isSettled(tricks)) break;
  }
  return tricks.plays.length;
}

/**
 * The side that holds every penalty card taken. A moon is judged by cards, never by points.
 * @param {Tricks} tricks
 */
function moonSide({ rules, finished, takers }) {
  const hit = takers.filter((_, at) => finished[at].cards.some((c) => rules.penalties.has(c)));
  const side = rules.sides[hit[0]] ?? [];
  return rules.moon !== "off" && hit.every((seat) => side.includes(seat)) ? side : [];
}

/**
 * @param {Tricks} tricks
 * @param {number[]} side
 */
function hasEveryTrick({ rules, takers }, side) {
  return rules.sun && takers.every((taker) => side.includes(taker));
}

/**
 * The seats in line for the no-tricks bonus.
 * @param {Tricks} tricks
 */
function trickless({ rules, takers }) {
  return rules.no_tricks_bonus ? rules.seats.filter((seat) => !takers.includes(seat)) : [];
}

/**
 * @param {RuleSet} rules
 * @param {number} total
 */
function halvedOnTarget(rules, total) {
  return rules.exact_target_halves && total === rules.target ? Math.floor(total / 2) : total;
}

/** @param {number[]} numbers */
function sum(numbers) {
  return numbers.reduce((total, number) => total + number, 0);
}
