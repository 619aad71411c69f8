/** This browser's share in each shuffle: a random value, given after the server has committed. */

import { api } from "../api.js";

const VALUE_BYTES = 16;

/**
 * The values that this browser gave at a table, by the commitment that each answered.
 * @param {string} tableId
 * @returns {Record<string, {value: string, number: number}>}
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
  const given = givenEntropy(tableId);
  const value = given[commitment]?.value ?? randomHex(VALUE_BYTES);
  try {
    // Saved first, so that a deal is never checked against the server's word for what I gave.
    const saved = { ...given, [commitment]: { value, number } };
    localStorage.setItem(`begum.deals.${tableId}`, JSON.stringify(saved));
  } catch {
    // Storage is blocked or full: the value still stirs the deck.
  }
  return api("POST", `/api/tables/${tableId}/entropy`, { commitment, value }).then(
    () => true,
    () => false,
  );
}

/** @param {number} bytes */
export function randomHex(bytes) {
  const random = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(random, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
