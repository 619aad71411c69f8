/** The settings that the table reads, with their defaults. */

import { get } from "../../lib/settings.js";

const DEFAULTS = {
  speed: "normal",
  sort: "suit",
  sound: true,
  vibration: true,
  notify: false,
  premove: true,
  onlyCard: false,
  confirm: false,
  warn: false,
  tracker: false,
  shortcuts: true,
};

/**
 * @template {keyof typeof DEFAULTS} Name
 * @param {Name} name
 * @returns {(typeof DEFAULTS)[Name]}
 */
export function preference(name) {
  return get(name, DEFAULTS[name]);
}
