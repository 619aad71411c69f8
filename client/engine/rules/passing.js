/** @import { Direction } from "../../lib/api-types.js" */

export const PASS_SIZE = 3;

/**
 * @param {Direction} direction
 * @param {number} players
 */
const steps = (direction, players) =>
  ({ left: 1, right: -1, across: players / 2, none: 0 })[direction];

/**
 * The seat that gets the cards which `seat` passes.
 * @param {Direction} direction
 * @param {number} seat
 * @param {number} players
 */
export const receiver = (direction, seat, players) =>
  (seat + players + steps(direction, players)) % players;

/**
 * The seat whose cards `seat` receives.
 * @param {Direction} direction
 * @param {number} seat
 * @param {number} players
 */
export const giver = (direction, seat, players) =>
  (seat + players - steps(direction, players)) % players;
