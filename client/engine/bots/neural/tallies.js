// Counts of losers and exits. bots/neural/tallies.py says what each means.

import { highest, only, onlyLowest } from "./bits.js";

/** @typedef {{losers: number, likelyLosers: number, liabilities: number, exits: number}} Tally */

/**
 * @param {bigint} mine
 * @param {bigint} out
 * @param {number} followers
 */
function losers(mine, out, followers) {
  let found = 0;
  while (mine && out) {
    const card = only(highest(mine));
    const higher = out & -card;
    mine ^= card;
    if (higher) found++;
    out ^= onlyLowest(higher || out);
    if (followers === 2) out ^= onlyLowest(out);
  }
  return found;
}

/**
 * @param {bigint} mine
 * @param {bigint} out
 */
function liabilities(mine, out) {
  let found = 0;
  while (mine && out) {
    if (onlyLowest(mine) > onlyLowest(out)) found++;
    mine ^= onlyLowest(mine);
    out ^= onlyLowest(out);
    if (out) out ^= only(highest(out));
  }
  return found;
}

/**
 * Of one suit.
 * @param {bigint} mine
 * @param {bigint} out
 * @returns {Tally}
 */
export function tally(mine, out) {
  return {
    losers: losers(mine, out, 1),
    likelyLosers: losers(mine, out, 2),
    liabilities: liabilities(mine, out),
    exits: mine && onlyLowest(mine) < onlyLowest(out) ? 1 : 0,
  };
}

/** @param {Tally[]} tallies */
export function addUp(tallies) {
  return tallies.reduce((sum, each) => ({
    losers: sum.losers + each.losers,
    likelyLosers: sum.likelyLosers + each.likelyLosers,
    liabilities: sum.liabilities + each.liabilities,
    exits: sum.exits + each.exits,
  }));
}
