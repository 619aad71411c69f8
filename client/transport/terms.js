/**
 * The rules and the bots of a game against bots alone, with which to begin another.
 * @param {import("../lib/api-types.js").View} view
 * @returns {import("./device-games.js").Terms}
 */
export function termsOf({ rules, seats, seat }) {
  return { rules, bots: seats.filter((_, at) => at !== seat).map(({ bot }) => bot ?? "medium") };
}
