// A screen that sleeps would miss the start of a round.

/** @type {Promise<WakeLockSentinel | null> | undefined} */
let asked;

/** @param {boolean} isWanted Said at every look, since a browser lets go when the tab is hidden. */
export async function stayAwake(isWanted) {
  const lock = await asked;
  if (!isWanted) return lock?.release();
  if (lock && !lock.released) return;
  // Plain http has no such lock, and a phone that is saving its battery refuses.
  asked = navigator.wakeLock?.request("screen").catch(() => null);
}
