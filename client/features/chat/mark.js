// What tells a moderator's words from those of someone who only claims to be one.
import { el } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";

/** @import { Message } from "./phrases.js" */

export const badge = () => el("b", { class: "moderator-badge" }, t("Moderator"), " ");

/**
 * A screen reader speaks no badge, and a name could sound like one. So the first word is ours.
 * @param {Message} message
 */
export function role({ moderator, text }) {
  if (moderator) return t("Moderator");
  return text === null ? "" : t("Player");
}

/** @param {Message} message */
export function mark(message) {
  if (message.moderator) return badge();
  return role(message) && el("span", { class: "visually-hidden" }, `${role(message)} `);
}
