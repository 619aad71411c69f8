import { HEARTS, rankOf, suitOf, without } from "../../rules/cards.js";
import { last } from "../lists.js";

/** @import { Count } from "./counting.js" */

const ALARM = [0, 0.03, 0.22, 0.5, 0.8];

/**
 * The rivals who have every point so far, and the points that stopping them saves.
 * @param {Count} count
 * @returns {{shooters: number[], threat: number}}
 */
export function moonThreat(count) {
  const { moon, sides, penalties, moonWorth } = count.rules;
  const charged = count.charged();
  const shooters = sides[charged[0]] ?? [];
  const areAlone = charged.every((seat) => shooters.includes(seat));
  if (moon === "off" || !areAlone || shooters.includes(count.seat)) {
    return { shooters: [], threat: 0 };
  }
  const { finished } = count.position.tricks;
  const unanswered = finished.filter(({ cards }) => cards.some((card) => penalties.has(card)));
  const hearts = count.taken.flat().filter((card) => suitOf(card) === HEARTS);
  const steps = Math.max(unanswered.length, Math.floor(hearts.length / 2));
  return { shooters, threat: (ALARM[steps] ?? last(ALARM)) * moonWorth };
}

/**
 * The heart to keep back against a moon: the highest, if it may ever take a trick.
 * @param {Count} count
 */
export function stopper(count) {
  const hearts = count.held[HEARTS];
  if (!hearts.length) return null;
  const [under, over] = count.underAndOver(last(hearts));
  return under && over <= hearts.length ? last(hearts) : null;
}

/**
 * The card that goes on with this seat's own moon, if it can take every trick left.
 * @param {Count} count
 * @param {string[]} legal
 */
export function moonPlay(count, legal) {
  if (count.rules.moon === "off") return null;
  if (count.charged().some((seat) => !count.side.includes(seat))) return null;
  const runsWithout = (/** @type {string[]} */ played) =>
    count.held.every((held, suit) => runs(without(held, played), count.out[suit]));
  const table = count.position.tricks.current.cards;
  if (!table.length) {
    if (!runsWithout([])) return null;
    return legal.filter((card) => suitOf(card) !== HEARTS).at(-1) ?? last(legal);
  }
  const isLast = table.length === count.rules.players - 1;
  const winner = legal.find(
    (card) => count.beatsTrick(card) && (isLast || !count.underAndOver(card)[1]),
  );
  return winner && runsWithout([winner]) ? winner : null;
}

/**
 * Whether a suit led from the top takes every trick, even if one seat has the rest.
 * @param {string[]} held
 * @param {string[]} out
 */
function runs(held, out) {
  const rounds = Math.min(held.length, out.length);
  return !rounds || rankOf(held[held.length - rounds]) > rankOf(last(out));
}
