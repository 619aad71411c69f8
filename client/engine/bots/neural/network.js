// The policy's layers, joined as in bots/neural/policy.py.

import { readArrays } from "./npz.js";

/**
 * @typedef {Record<string, Float32Array>} Network
 * @typedef {{suits: Float32Array[], table: Float32Array, cards: Float32Array[]}} Features
 */

/**
 * @param {ArrayBuffer | Uint8Array} bytes the file policy.npz
 * @returns {Network}
 */
export function readNetwork(bytes) {
  try {
    return readArrays(new Uint8Array(bytes));
  } catch (cause) {
    throw new Error("The bots' weights are cut short, or are another file.", { cause });
  }
}

/**
 * @param {Network} network
 * @param {string} layer
 * @param {Float32Array} inputs
 */
function linear(network, layer, inputs) {
  const weights = network[`${layer}.weight`];
  const outputs = network[`${layer}.bias`].slice();
  const width = inputs.length;
  if (weights.length !== width * outputs.length) {
    throw new Error(`The weights of "${layer}" are not for ${width} inputs.`);
  }
  for (let row = 0; row < outputs.length; row++) {
    let sum = outputs[row];
    for (let column = 0; column < width; column++) {
      sum += weights[row * width + column] * inputs[column];
    }
    outputs[row] = sum;
  }
  return outputs;
}

/** @param {Float32Array} values */
const rectify = (values) => values.map((value) => Math.max(value, 0));

/** @param {Float32Array[]} rows */
function join(...rows) {
  const joined = new Float32Array(rows.reduce((length, row) => length + row.length, 0));
  let column = 0;
  for (const row of rows) {
    joined.set(row, column);
    column += row.length;
  }
  return joined;
}

/**
 * A logit for each card on offer.
 * @param {Network} network
 * @param {Features} shown
 * @param {number[]} offered
 */
export function logits(network, shown, offered) {
  const rectified = (/** @type {string} */ layer, /** @type {Float32Array} */ inputs) =>
    rectify(linear(network, layer, inputs));
  const suits = shown.suits.map((row) => rectified("suit", row));
  const wide = rectified("wide", join(...suits, shown.table));
  const summary = linear(network, "summary", rectified("deep", wide));
  return offered.map((card, index) => {
    const own = linear(network, "card", join(shown.cards[index], suits[Math.floor(card / 13)]));
    const informed = rectify(own.map((value, column) => value + summary[column]));
    return linear(network, "score", rectified("judge", informed))[0];
  });
}
