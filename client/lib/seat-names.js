import { catalogue, t } from "./i18n.js";

/** @import { SeatOutline } from "./api-types.js" */
/** @typedef {SeatOutline["bot"]} Level */

/**
 * A view, an invitation, a result or a replayed hand.
 * @typedef {{seat: number | null, seats: {kind: string, name: string | null}[]}} Sitters
 */

/** From the gentlest to the strongest. */
export const LEVELS = /** @type {Level[]} */ (Object.keys(catalogue.levels));

/** @param {Level} level */
export function levelName(level) {
  return catalogue.levels[level];
}

/**
 * What to call whoever sits in a seat.
 * @param {Sitters} view
 * @param {number} seat
 */
export function seatName(view, seat) {
  if (seat === view.seat) return t("You");
  return ownName(view, seat) ?? t("Player {n}", { n: seat + 1 });
}

/**
 * The name that a person gave, if any. A bot's name goes with its seat.
 * @param {Sitters} view
 * @param {number} seat
 */
export function ownName({ seats }, seat) {
  if (seats[seat].kind === "person") return seats[seat].name;
  return [t("Noor"), t("Birbal"), t("Meera"), t("Tansen"), t("Zeenat")][seat];
}

/** @param {string} name */
export function initialOf(name) {
  // A Devanagari letter with its vowel sign is several code points.
  const first = Intl.Segmenter ? [...new Intl.Segmenter().segment(name)][0].segment : [...name][0];
  return first.toLocaleUpperCase();
}
