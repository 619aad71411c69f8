// What the server says about matches, results and ratings. docs/community.md explains each field.

/** @import { Level, Rules } from "./types.js" */

/**
 * @typedef {object} Standing
 * @property {"idle" | "waiting" | "matched"} state
 * @property {string | null} game
 * @property {number} waiting
 * @property {number} waited
 * @property {number} delay
 * @property {boolean} bots_offered
 * @property {string | null} table
 */

/**
 * @typedef {object} LobbyTable
 * @property {string} id
 * @property {Rules} rules
 * @property {boolean} rated
 * @property {{kind: "person" | "bot" | "empty", name: string | null}[]} seats
 * @property {number} free
 * @property {number | null} seat
 */

/**
 * @typedef {object} SeatResult
 * @property {"person" | "bot"} kind
 * @property {string | null} name
 * @property {Level | null} bot
 * @property {number} total
 * @property {number} place
 * @property {boolean} quit
 * @property {number | null} rating
 * @property {number | null} change
 */

/**
 * @typedef {object} PastGame
 * @property {string} id
 * @property {number} ended
 * @property {Rules} rules
 * @property {boolean} rated
 * @property {boolean} assisted
 * @property {number | null} seat
 * @property {SeatResult[]} seats
 */

/**
 * @typedef {object} Rating
 * @property {number} rating
 * @property {number} games
 * @property {number} opponents
 * @property {boolean} provisional
 * @property {number | null} rank
 * @property {{games: number, opponents: number}} needed
 * @property {{at: number, before: number, rating: number}[]} history
 */

/** @typedef {{id: string, name: string | null, account: boolean}} Me */

export {};
