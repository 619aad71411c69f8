/** The seed's commitment. This browser keeps those that it sees, to check the seed against later. */

import { daysAfter } from "../../lib/dates.js";
import { el, find } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { redraw } from "../../lib/redraw.js";
import { commitmentTo } from "../fair-deals/shuffle.js";

/** @import { DailyDay, DailyToday } from "../../lib/api-types.js" */

const KEY = "begum.daily.seals";
const DAYS_KEPT = 60;

/**
 * @param {DailyDay} day
 * @param {DailyToday} today
 */
export function drawSeal(day, today) {
  const { date, commitment, seed, is_today, restored } = day;
  const seen = remember(today)[date];
  const next = is_today ? today.next_commitment : null;
  /** @type {[string, string | null][]} */
  const numbers = [
    [t("The seal (SHA-256)"), commitment],
    [t("The server’s secret number"), seed],
    [t("Tomorrow’s seal"), next],
  ];
  const isChanged = Boolean(seen) && seen !== commitment;
  const isBroken = Boolean(seed) && commitmentTo(seed ?? "") !== commitment;
  const problem =
    restored && !isBroken
      ? t(
          "The seal has changed. The server says that it drew a new number after restoring a backup.",
        )
      : t("This is not the number that was sealed. Tell whoever runs this site.");
  redraw(find("#seal div"), [numbers, seen, restored], () => [
    el(
      "p",
      {},
      t(
        "A day’s cards come from a secret number, which is sealed beforehand and shown the next day.",
      ),
    ),
    isChanged || isBroken
      ? el("p", { class: "problem" }, problem)
      : seed && el("p", { class: "holds" }, verdict(Boolean(seen))),
    el(
      "dl",
      {},
      numbers.flatMap(([label, value]) =>
        value ? [el("dt", {}, label), el("dd", {}, el("code", {}, value))] : [],
      ),
    ),
  ]);
}

/** @param {boolean} wasSeen */
function verdict(wasSeen) {
  return wasSeen
    ? t("The number matches the seal that this browser saw beforehand.")
    : t("The number matches the seal, but this browser did not see the seal beforehand.");
}

/**
 * The first seal that was seen for a day stands.
 * @param {DailyToday} today
 * @returns {Record<string, string | null>}
 */
function remember({ date, commitment, next_commitment }) {
  const fresh = { [date]: commitment, [daysAfter(date, 1)]: next_commitment };
  try {
    const all = { ...fresh, ...JSON.parse(localStorage.getItem(KEY) ?? "{}") };
    const kept = Object.fromEntries(Object.entries(all).sort().slice(-DAYS_KEPT));
    localStorage.setItem(KEY, JSON.stringify(kept));
    return kept;
  } catch {
    return fresh; // Storage is blocked or full.
  }
}
