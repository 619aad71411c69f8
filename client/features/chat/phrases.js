// What can be said at any table. Only a phrase's key travels, so each reader sees their own words.
import { t } from "../../lib/i18n.js";

/** @typedef {import("../../lib/api-types.js").Remark} Message */

/** @type {Record<string, string>} */
export const PHRASES = {
  hello: t("Hello!"),
  good_luck: t("Good luck!"),
  well_played: t("Well played!"),
  thanks: t("Thanks!"),
  oops: t("Oops!"),
  close: t("That was close!"),
  one_moment: t("One moment…"),
  good_game: t("Good game!"),
  again: t("One more?"),
  bye: t("Bye!"),
};

/** @type {Record<string, [string, string]>} each picture with its spoken name */
export const EMOJI = {
  thumbs_up: ["👍", t("Thumbs up")],
  clap: ["👏", t("Applause")],
  laugh: ["😂", t("Laughing")],
  wow: ["😮", t("Amazed")],
  cry: ["😢", t("Crying")],
  namaste: ["🙏", t("Namaste")],
};

/** @param {Message} message */
export function isEmoji({ phrase }) {
  return phrase !== null && phrase in EMOJI;
}

/** @param {Message} message */
export function written({ phrase, text }) {
  return phrase === null ? (text ?? "") : (PHRASES[phrase] ?? EMOJI[phrase]?.[0] ?? "…");
}

/** @param {Message} message */
export function spoken(message) {
  return EMOJI[message.phrase ?? ""]?.[1] ?? written(message);
}
