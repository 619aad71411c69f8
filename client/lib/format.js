// Words and figures that several of these pages use.
import { find } from "./dom.js";
import { explain } from "./errors.js";
import { language, t } from "./i18n.js";

/** @import { Rating } from "./api-types.js" */

export const locale = language === "en" ? "en-GB" : language;

/** @param {number} place */
export function placeName(place) {
  return [t("1st"), t("2nd"), t("3rd"), t("4th"), t("5th")][place - 1];
}

/** @param {number} change */
export function signed(change) {
  return change < 0 ? `−${-change}` : `+${change}`;
}

/** @param {Rating} rating */
export function ratingSentence({ rating, rank, provisional }) {
  if (rank) return t("Rating {rating}, rank {rank}", { rating, rank });
  return provisional
    ? t("Rating {rating}, provisional", { rating })
    : t("Rating {rating}", { rating });
}

/**
 * Short facts side by side. A narrow screen breaks the line between them, never inside one.
 * @param {(string | false)[]} facts
 */
export function inALine(facts) {
  return facts.flatMap((fact) => (fact ? fact.replaceAll(" ", "\u00a0") : [])).join("\u00a0· ");
}

/**
 * Leaves an unchanged text alone, so that a screen reader does not say it again.
 * @param {Element} element
 * @param {string} text
 */
export function say(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @param {unknown} [error] with none, takes the last one away */
export function showTrouble(error) {
  say(find("#trouble"), error ? explain(error) : "");
}
