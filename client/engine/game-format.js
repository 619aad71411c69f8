/**
 * A saved game: plain JSON that holds what happened, and nothing that follows from it.
 * People keep these, so every version must go on opening: see `tests/release/device_games/`.
 *
 * @import { Direction, Rules } from "../lib/api-types.js"
 * @import { Hand } from "./rules/hand.js"
 *
 * @typedef {object} Game
 * @property {number} version
 * @property {string} id
 * @property {number} seq How many changes it has had.
 * @property {Rules} rules
 * @property {string[]} bots A level for every seat.
 * @property {number} seat The player's.
 * @property {Practice | null} practice
 * @property {SavedHand[]} hands All but the last are finished.
 * @property {number} take_backs
 * @property {boolean} given_up
 * @property {{id: string, choice: string} | null} last_move The player's, to recognise a resend.
 *
 * One hand from a given deal, for a lesson or another try.
 * @typedef {object} Practice
 * @property {number} number
 * @property {number[]} totals Before the hand.
 * @property {Direction} pass
 * @property {number | null} given How many plays were given, or null if the pass was not.
 * @property {string | null} lesson
 * @property {string} script The bots play the first of these cards that they may.
 *
 * Each list of cards is one string, which is many times cheaper to store and to copy.
 * @typedef {{deal: string[], passed: string[], plays: string}} SavedHand
 */

export const VERSION = 1;

/** @param {string[]} cards */
export const joined = (cards) => cards.join(" ");

/** @param {string} cards */
export const split = (cards) => (cards === "" ? [] : cards.split(" "));

/**
 * @param {Hand} hand
 * @returns {SavedHand}
 */
export function savedHand({ dealt, passed, plays }) {
  return { deal: dealt.map(joined), passed: passed.map(joined), plays: joined(plays) };
}
