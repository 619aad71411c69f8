import { QUEEN_OF_SPADES, rankOf, SPADES, suitOf } from "../../rules/cards.js";
import { NO_TRICKS_BONUS } from "../../rules/scoring.js";
import { last, least } from "../lists.js";
import { Burden } from "./burden.js";
import { forecast } from "./forecast.js";
import { moonPlay, moonThreat, stopper } from "./moon.js";
import { chanceToTake } from "./odds.js";
import { Stakes } from "./stakes.js";

/** @import { Count } from "./counting.js" */

const STUCK_ON_LEAD = 0.5;
const SMOKING_OUT = 0.06;

/**
 * The legal card of least cost: this trick, against the trouble that the card would be later.
 * @param {Count} count
 * @param {string[]} legal
 */
export function choosePlay(count, legal) {
  return moonPlay(count, legal) ?? least(legal, costs(count));
}

/**
 * What it costs to play each card.
 * @param {Count} count
 * @returns {(card: string) => number}
 */
export function costs(count) {
  const { rules, position, seat } = count;
  const [burden, stakes] = [new Burden(count), new Stakes(count)];
  const { shooters, threat } = moonThreat(count);
  const pointsOut = count.points(...count.out.flat().filter((card) => rules.penalties.has(card)));
  const exits = count.held
    .flatMap((cards) => cards.slice(0, 2))
    .map((card) => ({ card, chance: chanceIfLed(count, card) }))
    .sort((a, b) => a.chance - b.chance);

  /**
   * @param {string} card
   * @param {number} points
   */
  function costOfTaking(card, points) {
    let cost = stakes.cost(seat, points) - threat * Math.min(Math.max(points, 0), 1);
    cost += STUCK_ON_LEAD * (exits.find((exit) => exit.card !== card)?.chance ?? 0) * pointsOut;
    if (rules.no_tricks_bonus && !count.taken[seat].length) {
      cost -= NO_TRICKS_BONUS * (1 - position.holding.length / (rules.handSize + 1));
    }
    return cost;
  }

  /**
   * @param {string} card
   * @param {number} points
   * @param {number[]} takers
   */
  function costOfLosing(card, points, takers) {
    let cost = 0;
    for (const taker of takers) {
      cost += stakes.cost(taker, points);
      if (points > 0 && !shooters.includes(taker)) cost -= threat;
      else if (card === stopper(count)) cost += threat;
    }
    return cost / takers.length;
  }

  return (card) => {
    const { takes, ownPoints, otherPoints, takers } = forecast(count, burden.heart, card);
    let cost = -burden.relief(card);
    if (takes) cost += takes * costOfTaking(card, ownPoints);
    if (takes < 1) cost += (1 - takes) * costOfLosing(card, otherPoints, takers);
    if (position.tricks.suitLed === null && suitOf(card) === SPADES) cost -= smokingOut(count);
    // Between equals, let go of the higher card.
    return cost - rankOf(card) / 1000;
  };
}

/**
 * @param {Count} count
 * @param {string} card
 */
function chanceIfLed(count, card) {
  const [under, over] = count.underAndOver(card);
  const followers = count.followers[suitOf(card)].length;
  return chanceToTake(under, over, followers, followers);
}

/** @param {Count} count */
function smokingOut(count) {
  if (rankOf(last(count.held[SPADES])) >= rankOf(QUEEN_OF_SPADES)) return 0;
  const isRival = (/** @type {number} */ seat) => !count.side.includes(seat);
  const rivalsHold = count.heavyOut.filter((card) => count.holders(card).some(isRival));
  return SMOKING_OUT * count.points(...rivalsHold);
}
