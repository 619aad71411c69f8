/** Choices and what they cost, as a hint and a review both show them. */

import { el } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { chip } from "../../lib/icons.js";
import { cardList } from "../../lib/phrases.js";

/** @import { Choice, Hint } from "../../lib/api-types.js" */
/** @typedef {Hint["measure"]} Measure */

/**
 * To one decimal place.
 * @param {number} value
 */
export function tenths(value) {
  return (Math.round(value * 10) / 10).toFixed(1).replace("-", "−");
}

/** @param {number} value */
export function signed(value) {
  return Math.round(value * 10) > 0 ? `+${tenths(value)}` : tenths(value);
}

/** @param {number} chance */
export function percent(chance) {
  return `${Math.round(chance * 100)}%`;
}

/**
 * A loss in a few characters: more points, or less chance to win.
 * @param {number} loss
 * @param {Measure} measure
 */
export function shortCost(loss, measure) {
  if (measure === "points") return loss < 9.95 ? signed(loss) : `+${Math.round(loss)}`;
  return Math.round(loss * 100) > 0 ? `−${percent(loss)}` : percent(0);
}

/**
 * What the best choice leads to: all that is said of it when no reason is true.
 * @param {{choices: Choice[], measure: Measure}} advice
 */
export function outlookInWords({ choices: [best], measure }) {
  return measure === "points"
    ? t("Expect about {points} points.", { points: tenths(best.points) })
    : t("The chance to win is about {share}.", { share: percent(best.win) });
}

/** @param {string[]} cards */
export function cardChips(cards) {
  const attributes = { class: "named-cards", role: "img", "aria-label": cardList(cards) };
  return el("span", attributes, cards.map(chip));
}

/**
 * @param {string[]} one
 * @param {string[]} other
 */
export function sameCards(one, other) {
  return one.length === other.length && one.every((card) => other.includes(card));
}

/**
 * @param {{choices: Choice[], measure: Measure}} advice
 * @param {string[]} [chosen]
 */
export function choicesTable({ choices, measure }, chosen = []) {
  const isPoints = measure === "points";
  const worst = Math.max(isPoints ? 3 : 0.05, ...choices.map(({ loss }) => loss));
  const rows = choices.map(({ cards, points, win, loss }, place) => {
    const bar = el("i", { class: "cost-bar" });
    bar.style.setProperty("--share", `${loss / worst}`);
    const note = sameCards(cards, chosen) && el("small", {}, t("Chosen"));
    return el(
      "tr",
      {},
      el("th", { scope: "row" }, cardChips(cards), " ", note),
      el("td", {}, isPoints ? tenths(points) : percent(win)),
      el("td", {}, el("span", {}, bar, place === 0 ? t("Best") : shortCost(loss, measure))),
    );
  });
  const headings = [t("Choice"), isPoints ? t("Points to expect") : t("Chance to win"), t("Cost")];
  const caption = isPoints
    ? t(
        "Averages over many ways in which the unseen cards could lie. The cost also counts the points that a choice spares the others.",
      )
    : t("The game is near its end, so what counts is the chance to win it.");
  const head = headings.map((heading) => el("th", { scope: "col" }, heading));
  return el(
    "table",
    { class: "choices" },
    el("caption", { class: "soft" }, caption),
    el("thead", {}, el("tr", {}, head)),
    el("tbody", {}, rows),
  );
}
