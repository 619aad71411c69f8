// How things stand for someone with no seat, and what they can do. The invitation and a watcher's
// note both show this.
import { api, peek } from "../../lib/api.js";
import { actionButton } from "../../lib/controls.js";
import { el } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { playAgain } from "../table/rematch.js";
import { state } from "../table/state.js";
import { request, withdraw } from "./seat-request.js";

/** @typedef {import("../../lib/api-types.js").Invitation & {signedOut: boolean}} Prospects */

/**
 * @param {string} id
 * @returns {Promise<Prospects>}
 */
export async function fetchProspects(id) {
  const { seatedAs } = state;
  const [invitation, me] = await Promise.all([
    api("GET", `/api/tables/${id}/invitation`),
    seatedAs && peek("/api/me"),
  ]);
  if (invitation.seat !== null) request.wasMade = false;
  return { ...invitation, signedOut: seatedAs !== null && me?.id !== seatedAs };
}

/** @param {Prospects} prospects */
export function isUnwelcome({ removed }) {
  return removed || request.wasRefused;
}

/**
 * @param {Prospects} prospects
 * @returns {string | null} Null if nothing has happened to me here.
 */
export function prospectPhrase(prospects) {
  const { kind, phase, asked, admitted, removed, moved, signedOut, settings } = prospects;
  if (signedOut) return t("This device has been signed out. Sign in to get back to your seat.");
  if (phase === "over") {
    return admitted ? t("The game ended before your first deal. You can play the next one.") : null;
  }
  if (admitted && settings.drop_in) return t("You have a seat from the next deal.");
  if (admitted) return t("The host has agreed. You join at the next deal.");
  if (asked) return t("You have asked. If the host agrees, you join at the next deal.");
  if (removed && kind === "tournament") return t("You are no longer in this round.");
  if (removed) return t("The host removed you from this table.");
  // Nobody is told who has blocked them.
  if (request.wasRefused) return t("You cannot sit at this table.");
  if (request.wasMade) return t("The host has not given you a seat this time.");
  if (moved) return t("Your seat has moved to another device.");
  return state.seatedAs && t("You no longer have a seat at this table.");
}

/**
 * @param {string} id
 * @param {() => Promise<unknown>} onAsk
 * @param {() => Promise<unknown>} refresh
 */
export function prospectButtons(id, onAsk, refresh) {
  const resume = () => api("POST", `/api/tables/${id}/resume`);
  const ask = actionButton(t("Ask for a seat"), onAsk, "primary");
  const cancel = actionButton(t("Withdraw"), () => withdraw(id).then(refresh));
  const takeBack = actionButton(t("Play here again"), () => resume().then(refresh), "primary");
  const again = actionButton(t("Play the next game"), playAgain, "primary");
  const signIn = el("a", { class: "button primary", href: "/me" }, t("Sign in"));
  const all = [cancel, ask, takeBack, again, signIn];

  /**
   * @param {Prospects} prospects
   * @returns {boolean} Whether any button is on show.
   */
  function update(prospects) {
    const { may_ask, asked, admitted, may_take_seat_back, signedOut } = prospects;
    const isOver = prospects.phase === "over";
    const focused = all.find((button) => button === document.activeElement);
    ask.hidden = !may_ask || asked || may_take_seat_back || signedOut || isUnwelcome(prospects);
    cancel.hidden = isOver ? !admitted : !asked;
    takeBack.hidden = isOver || !may_take_seat_back;
    again.hidden = !(isOver && admitted);
    signIn.hidden = !signedOut;
    const first = all.find((button) => !button.hidden);
    if (focused?.hidden) first?.focus();
    return first !== undefined;
  }
  return { all, ask, update };
}
