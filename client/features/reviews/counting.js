/** Counting cards, from what the table has shown one seat so far. */

import { deckFor } from "../fair-deals/shuffle.js";
import { holdingIn, openTrick, takenTricks } from "../table/scene.js";

export const SUITS = [..."CDSH"];

/**
 * @typedef {object} Count
 * @property {string[]} out The cards that the other seats still hold.
 * @property {{seat: number, voids: string[], holds: string[]}[]} others What is known of them, in
 *   the order of play: the suits that they failed to follow, and what is left of my pass.
 */

/**
 * It follows the scene, so that it tells of no card before the table shows it.
 * @param {import("../../lib/api-types.js").View} view
 * @param {import("../table/scene.js").Scene} scene
 * @returns {Count}
 */
export function countCards(view, scene) {
  const players = view.seats.length;
  const tricks = [
    ...takenTricks(scene, players).map(({ plays }) => plays),
    openTrick(scene, players),
  ];
  const seen = [...holdingIn(scene, view), ...tricks.flat().map(({ card }) => card)];
  const out = deckFor(players).filter((card) => !seen.includes(card));
  /** @type {(seat: number, suit: string) => boolean} */
  const failedToFollow = (seat, suit) =>
    tricks.some(
      (plays) =>
        plays[0]?.card[1] === suit &&
        plays.some((play) => play.seat === seat && play.card[1] !== suit),
    );
  const suitsOut = SUITS.filter((suit) => out.some((card) => card[1] === suit));
  const others = Array.from({ length: players - 1 }, (_, after) => {
    const seat = ((view.seat ?? 0) + 1 + after) % players;
    const hasMyPass = seat === view.pass_to && scene.story.number === view.number;
    return {
      seat,
      voids: suitsOut.filter((suit) => failedToFollow(seat, suit)),
      holds: hasMyPass ? out.filter((card) => scene.story.passed.includes(card)) : [],
    };
  });
  return { out, others };
}
