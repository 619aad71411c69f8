/** A day is the host's, such as "2027-01-31", and reads the same in every time zone. */

import { locale } from "./format.js";

/**
 * @param {string} date a day, or a month such as "2027-01"
 * @param {Intl.DateTimeFormatOptions} parts
 */
export function written(date, parts) {
  return new Date(date).toLocaleDateString(locale, { ...parts, timeZone: "UTC" });
}

/** @param {string} date */
export const shortDate = (date) => written(date, { day: "numeric", month: "short" });

/** @param {string} date */
export const longDate = (date) => written(date, { dateStyle: "full" });

/**
 * @param {string} date
 * @param {number} days
 */
export function daysAfter(date, days) {
  const moved = new Date(date);
  moved.setUTCDate(moved.getUTCDate() + days);
  return moved.toISOString().slice(0, 10);
}
