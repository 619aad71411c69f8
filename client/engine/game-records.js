/**
 * A game's hands as the server writes them: records, replays, and the position of a seat.
 *
 * @import { HandRecord, ReplayedHand } from "../lib/api-types.js"
 * @import { Game } from "./game-format.js"
 * @import { Ending } from "./game-state.js"
 * @import { Hand } from "./rules/hand.js"
 * @import { PositionJson } from "./rules/position.js"
 * @import { Profile } from "./view.js"
 */

import { GameState } from "./game-state.js";
import { giver } from "./rules/passing.js";
import { settledAt } from "./rules/scoring.js";

/** @param {Game} game */
export const finishedHands = (game) => new GameState(game).endings.map(recordOf);

/**
 * @param {Game} game
 * @param {Profile} profile
 * @returns {ReplayedHand[]}
 */
export function replayedHands(game, { name = null }) {
  const { rules, endings } = new GameState(game);
  return endings.map((ending) => {
    const { hand, tricks, score } = ending;
    return {
      record: recordOf(ending),
      seats: rules.seats.map((seat) =>
        seat === game.seat ? { kind: "person", name } : { kind: "bot", name: null },
      ),
      seat: game.seat,
      sides: rules.sides,
      pass_from: rules.seats.map((seat) => giver(hand.direction, seat, rules.players)),
      leader: tricks.leader,
      takers: tricks.takers,
      trick_points: tricks.costs,
      settled_at: settledAt(tricks),
      points: score.points,
      totals: score.totals,
      moon: score.moon,
      restored: false,
    };
  });
}

/**
 * What `seat` may know: all that a bot or the coach is given.
 * @param {GameState} state
 * @param {Hand} hand
 * @param {number} seat
 * @returns {PositionJson}
 */
export function positionAt({ number, totals }, hand, seat) {
  const passed = hand.passed[seat];
  return {
    ...heading(hand, number, totals),
    seat,
    dealt: hand.dealt[seat],
    ...(passed.length > 0 && { passed, received: hand.received(seat) }),
    ...(hand.tricks && { leader: hand.tricks.leader }),
    plays: hand.plays,
  };
}

/**
 * @param {Ending} ending
 * @returns {HandRecord}
 */
function recordOf({ hand, number, totals }) {
  const { dealt: deal, direction, passed, plays } = hand;
  return { ...heading(hand, number, totals), deal, ...(direction !== "none" && { passed }), plays };
}

/**
 * A practice hand may come from a record whose pass is not that of its number.
 * @param {Hand} hand
 * @param {number} number
 * @param {number[]} totals
 */
function heading({ rules, direction }, number, totals) {
  const isInCycle = rules.direction(number) === direction;
  return { rules: rules.json, ...(isInCycle && { number }), totals, pass: direction };
}
