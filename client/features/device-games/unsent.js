/** My page's list of the games on this device that the server does not have, and why not. */

import { actionButton } from "../../lib/controls.js";
import { confirmDialog } from "../../lib/dialog.js";
import { el, fill, find } from "../../lib/dom.js";
import { inALine, locale } from "../../lib/format.js";
import { t, tn } from "../../lib/i18n.js";
import { isMine, isRefused, isUnsent } from "../../transport/catch-up.js";
import { allGames, removeGame } from "../../transport/saved-games.js";

/** @import { Me } from "../../lib/api-types.js" */
/** @import { SavedGame } from "../../transport/saved-games.js" */

/**
 * @param {Me | null} me
 * @returns {Promise<boolean>} Whether this device has any game at all.
 */
export async function showUnsent(me) {
  const games = await allGames().catch(() => []);
  const rows = games.filter(isUnsent).map((saved) => row(saved, me));
  fill(find("#unsent ul"), rows);
  find("#unsent").hidden = rows.length === 0;
  return games.some((saved) => saved.report && isMine(saved, me));
}

/**
 * @param {SavedGame} saved
 * @param {Me | null} me
 */
function row(saved, me) {
  const hands = saved.report?.hands ?? [];
  const day = new Date(saved.updated).toLocaleDateString(locale, {
    day: "numeric",
    month: "short",
  });
  const title = el("strong", {}, inALine([day, tn("{n} hand", "{n} hands", hands.length)]));
  /** @type {(why: string, ...more: HTMLElement[]) => HTMLElement} */
  const item = (why, ...more) =>
    el("li", { class: "panel stack" }, title, el("p", { class: "soft" }, why), more);
  async function remove() {
    const question = t("Remove this game from this device?");
    if (!(await confirmDialog(question, t("This cannot be undone."), t("Remove")))) return;
    await removeGame(saved.id);
    find("#my-name").focus();
  }
  /** @param {HTMLElement[]} others */
  const buttons = (...others) =>
    el("div", { class: "row" }, others, actionButton(t("Remove"), remove));
  if (!isMine(saved, me)) return item(t("Sign in as the player of this game first."), buttons());
  if (!isRefused(saved)) return item(t("It will be sent as soon as it can be."));

  const lines = hands.map((record) => `${JSON.stringify(record)}\n`);
  const href = URL.createObjectURL(new Blob(lines, { type: "application/x-ndjson" }));
  const file = el("a", { class: "button", href, download: "begum-hands.jsonl" }, t("Download"));
  const code = saved.refused?.code ?? "";
  return item(t("The server refused this game ({code}).", { code }), buttons(file));
}
