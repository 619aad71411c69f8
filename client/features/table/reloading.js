/**
 * Reloads the page when its code is out of date or has a part missing, at a moment when nobody
 * would notice.
 */

import { state } from "./state.js";

const RELOADED_FOR = "begum.reloaded-for";
const MINUTE = 60_000;
/** How Chrome, Firefox and Safari word an `import()` that the network failed. */
const LOST_MODULE = /dynamically imported module|importing a module script/i;

let hasLostModule = false;

/**
 * A browser never asks again for a module that failed to arrive, so only a reload can mend it.
 * @param {PromiseRejectionEvent} event
 */
export function noteLostModule(event) {
  if (!LOST_MODULE.test(String(event.reason))) return;
  event.preventDefault();
  hasLostModule = true;
}

/** @param {{build?: string}} ping Proof that the server can be reached. */
export function reloadIfNeeded({ build }) {
  const isOutdated = build && build !== document.documentElement.dataset.build;
  if (!(isOutdated || hasLostModule) || !isQuiet()) return;
  // Once a build, or once a minute: a reload does not always help, and must not repeat for ever.
  const reason = isOutdated ? build : `${Math.floor(Date.now() / MINUTE)}`;
  try {
    if (sessionStorage.getItem(RELOADED_FOR) === reason) return;
    sessionStorage.setItem(RELOADED_FOR, reason);
  } catch {
    return;
  }
  location.reload();
}

function isQuiet() {
  const { move, raised, premove } = state;
  const isChoosing = move || premove || raised.length > 0;
  const isReading = document.querySelector("dialog[open], #result:not([hidden])");
  return !isChoosing && !isReading && !document.activeElement?.matches("input, textarea");
}
