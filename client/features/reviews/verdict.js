/** One decision, graded: what was chosen, what was better, and why. */

import { el } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { cardList } from "../../lib/phrases.js";
import { shownHand } from "../replays/state.js";
import { cardChips, choicesTable, outlookInWords, percent, tenths } from "./costs.js";
import { explanation } from "./reasons.js";

/** @import { Verdict } from "../../lib/api-types.js" */
/** @typedef {Verdict["grade"]} Grade */

/** Each grade has a sign as well as a colour. */
export const SIGNS = { best: "★", good: "✓", mistake: "?", blunder: "??" };
const GRADES = { best: t("Best"), good: t("Good"), mistake: t("Mistake"), blunder: t("Blunder") };

/** @param {{grade: Grade | null}} verdict */
export const isFault = ({ grade }) => grade === "mistake" || grade === "blunder";

/**
 * @param {Grade} grade
 * @param {number} [count]
 */
export function gradeBadge(grade, count) {
  const sign = el("i", { "aria-hidden": true }, SIGNS[grade]);
  const tally = count !== undefined && el("b", {}, count);
  return el(
    "span",
    { class: "grade", "data-grade": grade },
    sign,
    el("span", {}, GRADES[grade]),
    " ",
    tally,
  );
}

/** @param {Verdict} verdict */
export function whenOf({ kind, trick }) {
  return kind === "pass" ? t("The pass") : t("Trick {n}", { n: trick });
}

/** @param {Verdict} verdict */
function commentOn({ grade, loss, measure }) {
  if (grade === "best") return t("Nothing was better.");
  if (grade === "good") return t("Nothing was clearly better.");
  return measure === "points"
    ? t("It cost about {points} points.", { points: tenths(loss) })
    : t("It cut the chance to win by about {share}.", { share: percent(loss) });
}

/** @param {Verdict} verdict */
export function verdictInWords(verdict) {
  const values = { cards: cardList(verdict.chosen), grade: GRADES[verdict.grade] };
  const graded = t("Next decision: {cards}. {grade}.", values);
  if (!isFault(verdict)) return graded;
  const better = t("Better: {cards}.", { cards: cardList(verdict.best) });
  const reason = explanation(verdict, shownHand());
  return `${graded} ${commentOn(verdict)} ${better} ${reason}`;
}

/**
 * The choice that was made and, after a fault, the better one with its reason.
 * @param {Verdict} verdict
 * @param {import("../../lib/api-types.js").ReplayedHand} hand
 */
export function chosenAndBetter(verdict, hand) {
  /** @type {(label: string, cards: string[], words: string, look: string) => HTMLElement} */
  const line = (label, cards, words, look) =>
    el(
      "span",
      { class: look },
      el("small", {}, label),
      " ",
      cardChips(cards),
      " ",
      el("span", {}, words),
      " ",
    );
  const reason = explanation(verdict, hand) || outlookInWords(verdict);
  return el(
    "span",
    { class: "versus", "data-kind": verdict.kind },
    line(t("Chosen"), verdict.chosen, commentOn(verdict), isFault(verdict) ? "worse" : ""),
    isFault(verdict) && line(t("Better"), verdict.best, reason, "best"),
  );
}

/** @param {Verdict} verdict */
export function verdictPanel(verdict) {
  const summary = el("summary", {}, t("What each choice costs"));
  return [
    gradeBadge(verdict.grade),
    chosenAndBetter(verdict, shownHand()),
    el("details", {}, summary, choicesTable(verdict, verdict.chosen)),
  ];
}
