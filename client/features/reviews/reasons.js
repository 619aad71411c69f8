/** The coach's reasons. The server sends a code with the facts that it has checked. */

import { cardName, suitName } from "../../lib/card-names.js";
import { t, tn } from "../../lib/i18n.js";
import { seatName } from "../../lib/seat-names.js";

/** @import { Reason } from "../../lib/coach-types.js" */

/**
 * @typedef {{card: string, suit: string, name: string, points: number, guards: number}} Facts
 * @type {Record<string, (facts: Facts) => string>}
 */
export const SENTENCES = {
  only_card: () => t("This is the only card that you may play."),
  unguarded_spade: (facts) => t("Too few low spades guard your {card}.", facts),
  high_hearts: () => t("This gives away your highest hearts."),
  makes_void: (facts) => t("This leaves you without {suit}.", facts),
  stops_moon: (facts) => t("{name} has every point so far, and this stops the moon.", facts),
  moon_threat: (facts) => t("{name} has every point so far, and may shoot the moon.", facts),
  own_moon: () => t("Every point so far is on your side, and nobody can beat this card."),
  keeps_game_going: (facts) =>
    t("The {card} could put {name} over the target and end the game while you are behind.", facts),
  takes_jack: () => t("This is sure to take the jack of diamonds."),
  spares_partner: () => t("Your partner is taking this trick, and this adds no points to it."),
  sheds_penalty: (facts) =>
    t("This gets rid of the {card} on a trick that you cannot take.", facts),
  ducks_points: ({ points }) =>
    tn(
      "This stays out of a trick that holds {n} point.",
      "This stays out of a trick that holds {n} points.",
      points,
    ),
  stays_under_queen: (facts) =>
    t("The queen is still out, and your {card} could catch her.", facts),
  sheds_catcher: (facts) =>
    t("The queen is still out, and this is a safe moment to get rid of the {card}.", facts),
  keeps_queen_back: () => t("The queen could take this trick herself, so keep her back."),
  dead_suit: (facts) => t("Nobody else has {suit}, so leading them takes the trick.", facts),
  void_behind: (facts) => t("{name} has no {suit}, and could throw points on the trick.", facts),
  free_trick: () => t("You play last and the trick has no points, so a high card goes for free."),
  smokes_queen: () => t("You have no high spade, so leading spades can only force the queen out."),
  safe_lead: () => t("Someone has to beat this card, so you lose the lead."),
  sheds_heart: (facts) => t("This gets rid of the {card}, your highest heart.", facts),
  highest_duck: () => t("This is your highest card that cannot take the trick."),
};

/**
 * @param {Reason | null} reason
 * @param {{seats: {kind: string, name: string | null}[]}} table
 * @returns {string | null} Null with no reason, or with one that only a newer page knows.
 */
export function reasonInWords(reason, { seats }) {
  if (!reason) return null;
  const { code, card, suit, seat } = reason;
  // Never "You": a reason is about another seat, and speaks to the one that is deciding.
  const name = seats[seat] ? seatName({ seat: null, seats }, seat) : "";
  const facts = { ...reason, name, card: card && cardName(card), suit: suit && suitName(suit) };
  return SENTENCES[code]?.(facts) ?? null;
}
