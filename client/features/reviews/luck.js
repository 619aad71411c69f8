/** Luck against play: how a score is made up. */

import { el } from "../../lib/dom.js";
import { t, tn } from "../../lib/i18n.js";
import { signed, tenths } from "./costs.js";
import { gradeBadge } from "./verdict.js";

/** @import { Summary } from "../../lib/api-types.js" */
/** @import { Grade } from "./verdict.js" */

/** @param {number} luck The points that it added. */
function luckInWords(luck) {
  const n = Math.round(Math.abs(luck));
  if (n === 0) return t("Luck made no difference.");
  return luck > 0
    ? tn("Bad luck cost about {n} point.", "Bad luck cost about {n} points.", n)
    : tn("Good luck saved about {n} point.", "Good luck saved about {n} points.", n);
}

/** @param {number} luck */
export function shortLuck(luck) {
  const n = tenths(Math.abs(luck));
  if (Number(n) === 0) return n;
  return luck > 0 ? t("cost {n}", { n }) : t("saved {n}", { n });
}

/** @param {Summary} summary */
export function luckAndPlay({ points, par, play, luck }) {
  if (points === null || par === null || luck === null) return null;
  // Luck is what is left over, so that the rounded figures add up.
  const rest = points - Number(par.toFixed(1)) - Number(play.toFixed(1));
  const longest = Math.max(Math.abs(par), play, Math.abs(rest), 1);
  /** @type {(label: string, figure: string, size: number, kind: string) => HTMLElement} */
  const row = (label, figure, size, kind) => {
    const bar = el("i", { class: kind });
    bar.style.setProperty("--share", `${Math.abs(size) / longest}`);
    return el("div", {}, el("dt", {}, label), el("dd", {}, bar, figure));
  };
  const ledger = el(
    "dl",
    { class: "ledger" },
    row(t("The table’s average"), par.toFixed(1).replace("-", "−"), par, "par"),
    row(t("Cost of the choices"), signed(Number(play.toFixed(1))), play, "play"),
    row(t("Luck"), shortLuck(rest), rest, rest > 0 ? "bad" : "good"),
    row(t("Points scored"), tenths(points), 0, ""),
  );
  const meaning = t("Luck is all the rest: the deal, and how the others played.");
  const words = el("p", {}, luckInWords(rest), " ", el("span", { class: "soft" }, meaning));
  return el("div", { class: "stack" }, ledger, words);
}

/** @param {Summary} summary */
export function tally({ grades }) {
  const counts = /** @type {[Grade, number][]} */ (Object.entries(grades));
  return el(
    "p",
    { class: "tally" },
    counts.map(([grade, count]) => gradeBadge(grade, count)),
  );
}
