// The gentle level, as in bots/easy.py: it knows to duck and to shed the queen, and remembers nothing.

import { HEARTS, indexOf, QUEEN_OF_SPADES, rankOf, suitOf } from "../rules/cards.js";
import { PASS_SIZE } from "../rules/passing.js";
import { pointsTaken } from "../rules/scoring.js";
import { takerOf } from "../rules/tricks.js";
import { heavySpades, pointsOf } from "./card-values.js";
import { last, least } from "./lists.js";

/** @import { Position } from "../rules/position.js" */

const PASS_CHOICES = 6;
const PLAY_CHOICES = 3;

/**
 * @param {Position} position
 * @param {() => number} random
 */
export function easy(position, random) {
  const { rules, tricks } = position;
  const points = (/** @type {string} */ card) => pointsOf(rules, card);
  const takeAny = (/** @type {string[]} */ cards) =>
    cards.splice(Math.floor(random() * cards.length), 1)[0];

  if (position.mustPass) {
    const spare = byRank(position.holding.filter((card) => points(card) >= 0)).slice(-PASS_CHOICES);
    return Array.from({ length: PASS_SIZE }, () => takeAny(spare));
  }
  const legal = byRank(position.legalPlays());
  const isOurs = rules.sides[position.seat].includes(takerOf(tricks.current, rules.players));
  const stopper = rules.teams && againstTeamMoon(position, legal, isOurs);
  if (stopper) return [stopper];
  if (tricks.suitLed === null) {
    const tame = legal.filter(
      (card) => points(card) >= 0 && indexOf(card) < indexOf(QUEEN_OF_SPADES),
    );
    return [takeAny((tame.length ? tame : legal).slice(0, PLAY_CHOICES))];
  }
  if (suitOf(legal[0]) === tricks.suitLed) return [follow(position, legal, isOurs)];

  if (isOurs) return [least(legal.reverse(), points)];
  const costliest = least(legal, (card) => -points(card));
  if (heavySpades(rules).includes(costliest)) return [costliest];
  return [takeAny(legal.filter((card) => points(card) >= 0).slice(-PLAY_CHOICES))];
}

/**
 * Plays its best heart once the other team is well on its way: two can shoot by accident.
 * @param {Position} position
 * @param {string[]} legal
 * @param {boolean} isOurs Whether its side is taking the trick.
 */
function againstTeamMoon({ rules, tricks, seat }, legal, isOurs) {
  const taken = pointsTaken(tricks);
  if (rules.moon === "off" || taken[seat] > 0 || Math.max(...taken) < rules.moonWorth / 2) return;
  const canScore = isOurs || tricks.suitLed === HEARTS;
  return canScore ? legal.filter((card) => suitOf(card) === HEARTS).at(-1) : undefined;
}

/**
 * @param {Position} position
 * @param {string[]} legal
 * @param {boolean} partnerIsTaking
 */
function follow({ rules, tricks }, legal, partnerIsTaking) {
  const points = (/** @type {string} */ card) => pointsOf(rules, card);
  const [table, heavy] = [tricks.current.cards, heavySpades(rules)];
  const top = Math.max(...table.filter((card) => suitOf(card) === tricks.suitLed).map(rankOf));
  const ducks = (/** @type {string} */ card) => rankOf(card) < top;
  const isLast = table.length === rules.players - 1;

  if (pointsOf(rules, ...table) < 0 && !ducks(last(legal))) return last(legal);
  const prize = least(legal, points);
  if (points(prize) < 0 && isLast && !ducks(prize)) return prize;
  const shed = legal.find((card) => heavy.includes(card) && ducks(card));
  if (shed && !partnerIsTaking) return shed;

  const tame = legal.filter((card) => !heavy.includes(card) && points(card) >= 0);
  const plain = tame.length ? tame : legal;
  return plain.filter(ducks).at(-1) ?? (isLast ? last(plain) : plain[0]);
}

/** @param {string[]} cards */
const byRank = (cards) => [...cards].sort((a, b) => rankOf(a) - rankOf(b) || suitOf(a) - suitOf(b));
