/** Who this browser was when the server last said: the name and the owner of a game dealt offline. */

/** @import { Me } from "../lib/api-types.js" */

const KEY = "begum.player";
export const PLAYER_CHANGED = "begum:player";

/** @returns {Me | null} */
export function knownPlayer() {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "null");
  } catch {
    return null;
  }
}

/** @param {Me | null} me */
export function rememberPlayer(me) {
  if (JSON.stringify(me) === JSON.stringify(knownPlayer())) return;
  try {
    if (me) localStorage.setItem(KEY, JSON.stringify(me));
    else localStorage.removeItem(KEY);
    dispatchEvent(new Event(PLAYER_CHANGED));
  } catch {
    // Storage is blocked or full: a game then belongs to whoever has the session when it is sent.
  }
}

/** @param {Me | null} me */
export const asOwner = (me) => me && { id: me.id, account: me.account };
