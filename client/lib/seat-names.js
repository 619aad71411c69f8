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

/** A longer name may be cut short on a phone, so its number goes in front. */
const SHORT_NAME = 6;

/**
 * What to call whoever sits in a seat. Namesakes get their seats' numbers.
 * @param {Sitters} view
 * @param {number} seat
 */
export function seatName(view, seat) {
  if (seat === view.seat) return t("You");
  const names = view.seats.map((_, at) => ownName(view, at) ?? t("Player {n}", { n: at + 1 }));
  const name = names[seat];
  const others = names.filter((_, at) => at !== seat && view.seats[at].kind !== "empty");
  if (![...others, t("You")].map(likeness).includes(likeness(name))) return name;
  return name.length > SHORT_NAME ? `(${seat + 1})\u00a0${name}` : `${name}\u00a0(${seat + 1})`;
}

/**
 * The same for names that look or sound the same.
 * @param {string} name
 */
export function likeness(name) {
  return name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\(\d\)|[\s\p{Cf}]/gu, "");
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
