/** Signing out, signing in and deleting my data: nothing of one person is left for the next. */

import { confirmDialog } from "../../lib/dialog.js";
import { t, tn } from "../../lib/i18n.js";
import { forgetMe } from "../../lib/offline.js";
import { exclusively, isUnsent, sendUnsent } from "../../transport/catch-up.js";
import { rememberPlayer } from "../../transport/known-player.js";
import { allGames, removeGame, tell } from "../../transport/saved-games.js";
import { forgetDeals } from "../fair-deals/witness.js";

/** @typedef {"sign-out" | "sign-in" | "delete"} Change */

/**
 * Sends what is unsent, and asks before anything is lost.
 * @param {Change} change
 */
async function mayClear(change) {
  // Sent only to be erased, a lapsed guest's games would make a new guest.
  if (change !== "delete") await sendUnsent().catch(() => {});
  const games = await allGames().catch(() => []);
  const unsent = games.filter(isUnsent).length;
  const unfinished = games.filter(({ listing }) => listing?.kind === "solo").length;
  if (unsent + unfinished === 0) return true;
  const sentences = [
    unsent > 0 &&
      tn("{n} game has not reached the server.", "{n} games have not reached the server.", unsent),
    unfinished > 0 && tn("{n} game is unfinished.", "{n} games are unfinished.", unfinished),
    change === "sign-in"
      ? t("This device’s games will be removed, unless that account played them.")
      : t("This device’s games will be removed."),
  ];
  const text = sentences.filter(Boolean).join(" ");
  return confirmDialog(t("Games on this device"), text, t("Go on anyway"));
}

/**
 * Makes a request that changes who this browser is, and then clears the device.
 * @param {Change} change
 * @param {() => Promise<any>} request Its answer has the `id` of whoever is now signed in, if any.
 * @returns {Promise<any>} That answer, or null if the player thought better of it.
 */
export async function changePlayer(change, request) {
  if (!(await mayClear(change))) return null;
  return exclusively(async () => {
    const answer = await request();
    const spared = answer.id ?? "";
    rememberPlayer(null);
    forgetMe();
    // Whoever only signs out may come back to check a deal.
    if (change === "delete") forgetDeals();
    for (const { id, owner } of await allGames().catch(() => [])) {
      // The answer may hold a recovery code, which must be shown. A game that stays keeps its owner.
      if (owner?.id !== spared) await removeGame(id).catch(() => {});
    }
    tell({ what: "cleared", spared });
    return answer;
  });
}
