/** What a puzzle asks, in words. */

import { cardName, suitName } from "../../lib/card-names.js";
import { fill, find } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { playPhrase } from "../../lib/phrases.js";
import { seatName } from "../../lib/seat-names.js";
import { passPhrase } from "../table/phrases.js";
import { sittersOf } from "./picture.js";

/** @import { PuzzleView, SetPuzzle } from "../../lib/api-types.js" */

/** @param {SetPuzzle} puzzle */
export function drawQuestion({ view, own }) {
  const plays = view.trick.map((play) => playPhrase(sittersOf(view), play));
  const trick = t("Trick {n}", { n: view.tricks.length + 1 });
  find("#own").hidden = !own;
  fill(find("#situation"), !view.must_pass && `${trick}. ${plays.join(" ")}`);
  fill(find("#asked"), asked(view));
  const hearts = find("#hearts");
  hearts.hidden = view.must_pass || view.rules.must_break_hearts === false;
  fill(hearts, view.hearts_broken ? t("Hearts broken") : t("Hearts not broken"));
}

/** @param {PuzzleView} view */
function asked({ must_pass, direction, trick: [led], legal }) {
  if (must_pass) return passPhrase(direction);
  if (!led) return t("What is the best lead?");
  const values = { suit: suitName(led.card[1]) };
  const canFollow = legal.some((card) => card[1] === led.card[1]);
  const rule = canFollow ? t("Follow with {suit}.", values) : t("You have no {suit}.", values);
  return `${rule} ${t("Which card is best?")}`;
}

/**
 * The words on the button that gives the raised cards as the answer.
 * @param {PuzzleView} view
 * @param {string[]} raised
 */
export function confirmation(view, [card]) {
  if (view.must_pass) return t("Pass to {name}", { name: seatName(sittersOf(view), view.pass_to) });
  return card ? t("Play the {card}", { card: cardName(card) }) : "";
}
