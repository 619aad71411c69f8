/** After the server is upgraded, the page reloads at a moment when nobody would notice. */

import { state } from "./state.js";

const RELOADED_FOR = "begum.reloaded-for";

/** @param {{build?: string}} ping */
export function reloadIfOutdated({ build }) {
  if (!build || build === document.documentElement.dataset.build || !isQuiet()) return;
  try {
    // Servers of two builds may stand behind one address for a while.
    if (sessionStorage.getItem(RELOADED_FOR) === build) return;
    sessionStorage.setItem(RELOADED_FOR, build);
  } catch {
    return;
  }
  location.reload();
}

function isQuiet() {
  const { move, raised, premove, scene } = state;
  const isChoosing = move || premove || raised.length > 0;
  const isReading = scene?.stage === "scored" || document.querySelector("dialog[open]");
  return !isChoosing && !isReading && !document.activeElement?.matches("input, textarea");
}
