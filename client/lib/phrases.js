/** Sentences about cards and tricks that the table, the replay and the coach all say. */

import { cardName } from "./card-names.js";
import { listOf, t, tn } from "./i18n.js";
import { seatName } from "./seat-names.js";

/** @import { Sitters } from "./seat-names.js" */

/** @param {string[]} cards */
export function cardList(cards) {
  return listOf(cards.map(cardName));
}

/**
 * @param {Sitters} view
 * @param {{seat: number, card: string}} play
 */
export function playPhrase(view, { seat, card }) {
  return t("{name}: {card}.", { name: seatName(view, seat), card: cardName(card) });
}

/**
 * @param {Sitters} view
 * @param {{taker: number, points: number}} trick
 */
export function takerPhrase(view, { taker, points }) {
  const name = seatName(view, taker);
  if (taker === view.seat) {
    return points === 0
      ? t("You take the trick.")
      : tn("You take the trick and {n} point.", "You take the trick and {n} points.", points);
  }
  if (points === 0) return t("{name} takes the trick.", { name });
  return tn(
    "{name} takes the trick and {n} point.",
    "{name} takes the trick and {n} points.",
    points,
    { name },
  );
}

/**
 * @param {number} total
 * @param {number} points
 */
export function scorePhrase(total, points) {
  return tn(
    "Total {total}, and {n} point in this hand.",
    "Total {total}, and {n} points in this hand.",
    points,
    { total },
  );
}
