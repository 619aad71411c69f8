/** A choice beside the better one, as a review and a warning both show them. */

import { el } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { cardChips, costInWords } from "./costs.js";
import { explanationNodes } from "./reasons.js";

/** @import { Verdict } from "../../lib/api-types.js" */

/** @param {{grade: Verdict["grade"] | null}} verdict */
export const isFault = ({ grade }) => grade === "mistake" || grade === "blunder";

/** @param {Verdict} verdict */
export function commentOn(verdict) {
  if (verdict.grade === "best") return t("Nothing was better.");
  return verdict.grade === "good" ? t("Nothing was clearly better.") : costInWords(verdict);
}

/**
 * The choice that was made and, after a fault, the better one and why.
 * @param {Verdict} verdict
 * @param {{seats: {kind: string, name: string | null}[]}} table
 */
export function chosenAndBetter(verdict, table) {
  /** @type {(label: string, cards: string[], look: string) => HTMLElement} */
  const choice = (label, cards, look) =>
    el("span", { class: look }, el("small", {}, label), " ", cardChips(cards), " ");
  const parts = isFault(verdict)
    ? [
        choice(t("Chosen"), verdict.chosen, "worse"),
        choice(t("Better"), verdict.best, "best"),
        el("span", { class: "why" }, explanationNodes(verdict, table)),
      ]
    : choice(t("Chosen"), verdict.chosen, "");
  return el("span", { class: "versus" }, parts);
}
