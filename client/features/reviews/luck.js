/** Luck against play: how a score is made up. */

import { el } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { signed, tenths } from "./costs.js";
import { gradeBadge } from "./verdict.js";

/** @import { Summary } from "../../lib/api-types.js" */
/** @import { Grade } from "./verdict.js" */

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
  return el(
    "dl",
    { class: "ledger" },
    row(t("The table’s average"), par.toFixed(1).replace("-", "−"), par, "par"),
    row(t("Cost of the choices"), signed(Number(play.toFixed(1))), play, "play"),
    row(rest > 0 ? t("Bad luck") : t("Good luck"), signed(rest), rest, rest > 0 ? "bad" : "good"),
    row(t("Points scored"), tenths(points), 0, ""),
  );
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
