// The levels that play on the device. Each chooses as its namesake in src/begum/bots does.

import { Position } from "../rules/position.js";
import { easy } from "./easy.js";
import { medium } from "./medium/medium.js";
import { priors } from "./neural/policy.js";
import { stateOf } from "./neural/state.js";

export { networkHint } from "./hint.js";
export { readNetwork } from "./neural/network.js";

/** @typedef {import("./neural/network.js").Network} Network */

export const LEVELS = ["easy", "medium", "hard"];

/**
 * The cards that a bot of this level passes, or the one card that it plays.
 * @param {string} level
 * @param {import("../rules/position.js").PositionJson} json
 * @param {() => number} random As `Math.random`. Only `easy` uses it.
 * @param {Network | null} network Only `hard` needs it.
 * @returns {string[]}
 */
export function choose(level, json, random, network) {
  if (!LEVELS.includes(level)) throw new Error(`There is no level "${level}" on the device.`);
  const position = new Position(json);
  const legal = position.legalPlays();
  if (legal.length === 1) return legal;
  if (level === "easy") return easy(position, random);
  if (level === "medium") return medium(position);
  if (!network) throw new Error('The level "hard" needs the network.');
  return priors(stateOf(position), network, 1)[0].cards;
}
