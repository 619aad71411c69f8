/** This browser's share in each shuffle: a random value, given after the server has committed. */

import { api } from "../lib/api.js";
import { randomHex } from "../lib/random.js";

const VALUE_BYTES = 16;

/** @typedef {{value: string, number: number, taken?: boolean}} Given */

/**
 * The values that this browser gave at a table, by the commitment that each answered.
 * @param {string} tableId
 * @returns {Record<string, Given>}
 */
export function givenEntropy(tableId) {
  try {
    return JSON.parse(localStorage.getItem(`begum.deals.${tableId}`) ?? "{}") ?? {};
  } catch {
    return {};
  }
}

/**
 * Never fails: a deal goes ahead without my value, and is then only not verified for me.
 * @param {string} tableId
 * @param {string} commitment
 * @param {number} number The hand that the commitment is for.
 * @returns {Promise<boolean>} Whether the server took it.
 */
export async function giveEntropy(tableId, commitment, number) {
  const value = givenEntropy(tableId)[commitment]?.value ?? randomHex(VALUE_BYTES);
  // Saved first, so that a deal is never checked against the server's word for what I gave.
  save(tableId, commitment, { value, number });
  try {
    const view = await api("POST", `/api/tables/${tableId}/entropy`, { commitment, value });
    if (view.next_deal?.value === value) save(tableId, commitment, { value, number, taken: true });
    return true;
  } catch {
    return false;
  }
}

/**
 * A rematch is dealt from the seed that the last game left unused.
 * @param {import("../lib/api-types.js").View} view Of the game that is over.
 * @param {string} rematchId
 */
export function carryEntropy({ id, number }, rematchId) {
  for (const [commitment, given] of Object.entries(givenEntropy(id))) {
    if (given.number > number) save(rematchId, commitment, { ...given, number: 1 });
  }
}

/**
 * @param {string} tableId
 * @param {string} commitment
 * @param {Given} given
 */
function save(tableId, commitment, given) {
  try {
    const saved = { ...givenEntropy(tableId), [commitment]: given };
    localStorage.setItem(`begum.deals.${tableId}`, JSON.stringify(saved));
  } catch {
    // Storage is blocked or full: the value still stirs the deck.
  }
}
