/** What the front page, the table and the day's page all say of a try. */

import { t, tn } from "../../lib/i18n.js";

/** @param {number} points */
export const pointsPhrase = (points) => tn("{n} point", "{n} points", points);

/** @param {number} days */
export const streakPhrase = (days) => tn("{n}-day streak", "{n}-day streak", days);

/**
 * @param {import("../../lib/api-types.js").DailyResult} result
 * @param {number} players
 */
export function placePhrase({ place, ranked }, players) {
  return ranked ? t("Place {place} of {players}", { place, players }) : t("Unranked");
}
