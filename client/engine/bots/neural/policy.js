// What the network makes of a position, as in bots/neural/policy.py.

import { DECK } from "../../rules/cards.js";
import { PASS_SIZE } from "../../rules/passing.js";
import { charge } from "./blunders.js";
import { describe } from "./features.js";
import { logits } from "./network.js";
import { afterPicks, choices } from "./state.js";

/**
 * @import { Network } from "./network.js"
 * @import { State } from "./state.js"
 */

const POINTS_PER_LOGIT = 0.06;

/**
 * @param {State} state
 * @param {Network} network
 */
function gaps(state, network) {
  const offered = choices(state);
  const merits = logits(network, describe(state, offered), offered).map(
    (logit, at) => logit * POINTS_PER_LOGIT - charge(state, offered[at]),
  );
  return offered.map((card, at) => ({ card, gap: merits[at] - Math.max(...merits) }));
}

/**
 * The choices worth telling apart, the best first, each with its gap to the best in points of the
 * standard game. Of cards that cannot differ only the highest is listed.
 * @param {State} state
 * @param {Network} network
 * @param {number} passes How many to keep after each of a pass's three picks.
 */
export function priors(state, network, passes) {
  let beam = [{ picked: /** @type {number[]} */ ([]), gap: 0 }];
  for (let pick = 0; pick < (state.passing ? PASS_SIZE : 1); pick++) {
    const longer = beam
      .flatMap((soFar) =>
        gaps(afterPicks(state, soFar.picked), network).map(({ card, gap }) => ({
          picked: [...soFar.picked, card].sort((a, b) => a - b),
          gap: soFar.gap + gap,
        })),
      )
      .sort((a, b) => b.gap - a.gap);
    // The same cards may be picked in any order. The best order counts.
    const keys = longer.map(({ picked }) => picked.join());
    beam = longer.filter((_, at) => keys.indexOf(keys[at]) === at);
    if (state.passing) beam = beam.slice(0, passes);
  }
  return beam.map(({ picked, gap }) => ({ cards: picked.map((card) => DECK[card]), gap }));
}
