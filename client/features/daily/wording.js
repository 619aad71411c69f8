/** Words that several parts of the day's page use. */

import { t } from "../../lib/i18n.js";
import { signed } from "../../lib/points.js";

/**
 * To one decimal, with halves away from zero on both sides.
 * @param {number} value
 */
export const rounded = (value) => (Math.sign(value) * Math.round(Math.abs(value) * 10)) / 10;

/** @param {number} score */
export const scoreText = (score) => signed(rounded(score));

/** @param {number} score */
export function toneOf(score) {
  if (rounded(score) === 0) return "level";
  return score < 0 ? "better" : "worse";
}

/** In the order of the day's hands, each with an arrow for `icon`. */
export const PASSES = [
  { name: t("Pass left"), arrow: "M20 12H5M11 5l-7 7 7 7" },
  { name: t("Pass right"), arrow: "M4 12h15M13 5l7 7-7 7" },
  { name: t("Pass across"), arrow: "M12 20V5M5 11l7-7 7 7" },
  { name: t("No pass"), arrow: "M6 9h12M6 15h12" },
];
