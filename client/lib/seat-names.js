import { t } from "./i18n.js";

/** @import { Level } from "./types.js" */

/** @type {Level[]} */
export const LEVELS = ["easy", "medium", "hard", "expert"];

/** @param {Level} level */
export function levelName(level) {
  return { easy: t("Easy"), medium: t("Medium"), hard: t("Hard"), expert: t("Expert") }[level];
}

/**
 * What to call whoever sits in a seat. A bot's name goes with its seat.
 * @param {{seat: number | null, seats: {kind: string, name: string | null}[]}} view or invitation
 * @param {number} seat
 * @returns {string}
 */
export function seatName(view, seat) {
  const { kind, name } = view.seats[seat];
  if (seat === view.seat) return t("You");
  if (kind === "person") return name ?? t("Player {n}", { n: seat + 1 });
  return [t("Noor"), t("Birbal"), t("Meera"), t("Tansen"), t("Zeenat")][seat];
}
