/** One decision, graded: what was chosen, what was better, and why. */

import { el } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { cardList } from "../../lib/phrases.js";
import { shownHand } from "../replays/state.js";
import { choicesTable } from "./costs.js";
import { explanation } from "./reasons.js";
import { chosenAndBetter, commentOn, isFault } from "./versus.js";

/** @import { Verdict } from "../../lib/api-types.js" */
/** @typedef {Verdict["grade"]} Grade */

/** Each grade has a sign as well as a colour. */
export const SIGNS = { best: "★", good: "✓", mistake: "?", blunder: "??" };
const GRADES = { best: t("Best"), good: t("Good"), mistake: t("Mistake"), blunder: t("Blunder") };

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
export function verdictInWords(verdict) {
  const values = { cards: cardList(verdict.chosen), grade: GRADES[verdict.grade] };
  const graded = t("Next decision: {cards}. {grade}.", values);
  if (!isFault(verdict)) return graded;
  const better = t("Better: {cards}.", { cards: cardList(verdict.best) });
  return `${graded} ${commentOn(verdict)} ${better} ${explanation(verdict, shownHand())}`;
}

/** @param {Verdict} verdict */
export function gradeLine(verdict) {
  return el("span", { class: "grade-line" }, gradeBadge(verdict.grade), " ", commentOn(verdict));
}

/** @param {Verdict} verdict */
export function verdictPanel(verdict) {
  const summary = el("summary", {}, t("What each choice costs"));
  return [
    gradeLine(verdict),
    chosenAndBetter(verdict, shownHand()),
    el("details", {}, summary, choicesTable(verdict, verdict.chosen)),
  ];
}
