/** Whole sentences about the game, for the eye and for the ear alike. */

import { cardName, suitName } from "../../lib/card-names.js";
import { explain } from "../../lib/errors.js";
import { t } from "../../lib/i18n.js";
import { openTrick } from "./scene.js";
import { namesOf, sideOf } from "./sides.js";

/** @import { Game } from "./state.js" */
/** @import { Ending, View } from "../../lib/api-types.js" */

/** @param {string} direction */
export function passPhrase(direction) {
  if (direction === "left") return t("Pass three cards to the left.");
  if (direction === "right") return t("Pass three cards to the right.");
  return direction === "across" ? t("Pass three cards across.") : t("No passing in this hand.");
}

/**
 * What my turn asks of me, told from the cards that the server calls legal.
 * @param {Game} game
 */
export function turnAdvice({ view, scene }) {
  const [led] = openTrick(scene, view.seats.length);
  if (!led) {
    const [only, other] = view.legal;
    return other ? t("Lead a card.") : t("Lead the {card}.", { card: cardName(only) });
  }
  const suit = suitName(led.card[1]);
  const canFollow = view.legal.some((card) => card[1] === led.card[1]);
  return canFollow ? t("Follow with {suit}.", { suit }) : t("You have no {suit}.", { suit });
}

/**
 * The rule that forbids a card, as this table plays it.
 * @param {string} code
 * @param {View} view
 */
export function reasonPhrase(code, view) {
  const { rules } = view;
  switch (code) {
    case "must_lead_lowest_club":
      return rules.opening === "any_club"
        ? t("The first trick must be led with a club.")
        : t("The first trick must be led with the {card}.", { card: cardName(view.legal[0]) });
    case "must_follow_suit": {
      const led = view.plays[view.takers.length * view.seats.length];
      return t("You must follow suit: play {suit}.", { suit: suitName(led?.[1]) });
    }
    case "no_points_on_first_trick":
      return rules.scoring === "black_maria"
        ? t("No heart, and no queen, king or ace of spades, may be played to the first trick.")
        : t("No heart and no queen of spades may be played to the first trick.");
    case "hearts_not_broken":
      return rules.queen_breaks_hearts
        ? t("You cannot lead a heart until a heart or the queen of spades has been played.")
        : t("You cannot lead a heart until hearts are broken.");
    default:
      return explain({ error: code });
  }
}

/**
 * @param {View} view
 * @param {Ending} hand
 * @returns {string | null} Null if nobody shot the moon.
 */
export function moonPhrase(view, { moon, sun }) {
  if (moon.length === 0) return null;
  const name = namesOf(view, sideOf(view, moon[0]));
  if (moon.length === 1 && moon[0] === view.seat) {
    return sun ? t("You shot the sun!") : t("You shot the moon!");
  }
  return sun ? t("{name} shot the sun!", { name }) : t("{name} shot the moon!", { name });
}
