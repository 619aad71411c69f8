// A hint from the network alone: coach/network_hints.py, without its reasons.

import { indexOf } from "../rules/cards.js";
import { Position } from "../rules/position.js";
import { pointsTaken } from "../rules/scoring.js";
import { sum } from "./lists.js";
import { priors } from "./neural/policy.js";
import { prospect } from "./neural/seats.js";
import { stateOf } from "./neural/state.js";

const PASSES_SHOWN = 5;
const STANDARD_MOON = 26;

/**
 * @param {number} value
 * @param {number} digits
 */
const round = (value, digits) => Number(value.toFixed(digits));

/**
 * Only the gaps between choices are the network's. The best is priced at the seat's share.
 * @param {import("../rules/position.js").PositionJson} json
 * @param {import("./neural/network.js").Network} network
 * @returns {import("../../lib/api-types.js").Hint}
 */
export function networkHint(json, network) {
  const position = new Position(json);
  const state = stateOf(position);
  const listed = priors(state, network, PASSES_SHOWN);
  const ranked = position.mustPass ? listed : withEqualCards(listed, position.legalPlays());
  const share = evenShare(position);
  const win = round(Math.min(1, prospect(state)), 4);
  return {
    kind: position.mustPass ? "pass" : "play",
    cards: ranked[0].cards,
    other: null,
    measure: "points",
    choices: ranked.map(({ cards, gap }) => {
      const loss = round((Math.abs(gap) * position.rules.moonWorth) / STANDARD_MOON, 2);
      return { cards, points: round(share + loss, 2), win, loss };
    }),
    reason: ranked.length > 1 ? null : { code: "only_card" },
    contrast: [],
    searched: false,
  };
}

/**
 * Adds each card that was left out for being no different from a higher one.
 * @param {ReturnType<typeof priors>} listed
 * @param {string[]} legal
 */
function withEqualCards(listed, legal) {
  const rising = [...listed].sort((a, b) => indexOf(a.cards[0]) - indexOf(b.cards[0]));
  const equals = legal.flatMap((card) => {
    const [same] = rising.filter(({ cards }) => indexOf(cards[0]) >= indexOf(card));
    return same.cards[0] === card ? [] : [{ cards: [card], gap: same.gap }];
  });
  return [...listed, ...equals].sort((a, b) => b.gap - a.gap);
}

/**
 * The seat's points so far, and its side's share of those still to be taken.
 * @param {Position} position
 */
function evenShare({ rules, tricks, seat }) {
  const left = sum([...rules.cardPoints.values()]) - sum(tricks.costs);
  return pointsTaken(tricks)[seat] + (left * rules.sides[seat].length) / rules.players;
}
