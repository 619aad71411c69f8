/** Choices and what they cost, as a hint and a review both show them. */

import { el } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { chip } from "../../lib/icons.js";
import { cardList } from "../../lib/phrases.js";

/** @import { Choice, Hint } from "../../lib/api-types.js" */
/** @typedef {Hint["measure"]} Measure */

/** A smaller loss is within the search's noise. Each is half of the least mistake. */
const LEAST_SHOWN = { points: 0.5, win: 0.015 };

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
 * A loss in a few characters: more points, or less chance to win. Null if it is too small to tell.
 * @param {number} loss
 * @param {Measure} measure
 */
export function shortCost(loss, measure) {
  if (loss < LEAST_SHOWN[measure]) return null;
  if (measure === "win") return `−${percent(loss)}`;
  return loss < 9.95 ? signed(loss) : `+${Math.round(loss)}`;
}

/** @param {{loss: number, measure: Measure}} verdict */
export function costInWords({ loss, measure }) {
  return measure === "points"
    ? t("It costs about {points} points.", { points: tenths(loss) })
    : t("It cuts the chance to win by about {share}.", { share: percent(loss) });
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
 * Only the measure that ranks them: a seat's own points can run the other way, as with a moon.
 * @param {{choices: Choice[], measure: Measure}} advice
 * @param {string[]} [chosen]
 */
export function choicesTable({ choices, measure }, chosen = []) {
  const isPoints = measure === "points";
  const worst = Math.max(isPoints ? 3 : 0.05, ...choices.map(({ loss }) => loss));
  const rows = choices.map(({ cards, loss }, place) => {
    const cost = shortCost(loss, measure);
    const bar = el("i", { class: "cost-bar" });
    bar.style.setProperty("--share", `${loss / worst}`);
    const note = sameCards(cards, chosen) && el("small", {}, t("Chosen"));
    return el(
      "tr",
      {},
      el("th", { scope: "row" }, cardChips(cards), " ", note),
      el("td", {}, el("span", {}, cost && bar, cost ?? (place ? t("About the same") : t("Best")))),
    );
  });
  const headings = [t("Choice"), isPoints ? t("Cost in points") : t("Chance to win")];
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
