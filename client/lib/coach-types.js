/**
 * What the routes of docs/study.md answer.
 *
 * @typedef {"points" | "win"} Measure
 * @typedef {"best" | "good" | "mistake" | "blunder"} Grade
 * @typedef {{cards: string[], points: number, win: number, loss: number}} Choice
 * @typedef {{code: string, card: string, suit: string, seat: number, points: number, guards: number}} Reason
 *
 * @typedef {object} Hint
 * @property {"pass" | "play"} kind
 * @property {string[]} cards
 * @property {Measure} measure
 * @property {Choice[]} choices Best first.
 * @property {Reason | null} reason
 *
 * @typedef {object} Verdict
 * @property {"pass" | "play"} kind
 * @property {number | null} at The index in the plays, or null for the pass.
 * @property {number} trick
 * @property {string[]} chosen
 * @property {string[]} best
 * @property {Grade} grade
 * @property {Measure} measure
 * @property {number} loss
 * @property {Choice[]} choices
 * @property {Reason | null} reason
 *
 * @typedef {object} Account Points are par, plus play, plus luck. Null in an unfinished hand.
 * @property {number | null} points
 * @property {number | null} par
 * @property {number} play
 * @property {number | null} luck
 * @property {Record<Grade, number>} grades
 *
 * @typedef {{at: number | null, expected: number, taken: number, grade: Grade | null}} ChartPoint
 * @typedef {Account & {decisions: Verdict[], costliest: number[], chart: ChartPoint[]}} HandReview
 * @typedef {Account & {hands: number, costliest: {hand: number, verdict: Verdict}[]}} GameReview
 *
 * @typedef {object} HandProgress
 * @property {number} hand
 * @property {"waiting" | "running" | "done" | "failed"} state
 * @property {number} graded
 * @property {number | null} decisions
 * @property {Account | null} summary
 *
 * @typedef {object} Reviews
 * @property {number} seat
 * @property {HandProgress[]} hands
 * @property {HandReview | null} review
 * @property {GameReview | null} game
 *
 * @typedef {{version: number, commitment: string, seed: string, values: string[]}} Proof
 *
 * @typedef {object} HandRecord
 * @property {import("./types.js").Rules} rules
 * @property {number} [number]
 * @property {number[]} totals
 * @property {string} pass
 * @property {string[][]} deal
 * @property {string[][]} [passed]
 * @property {string[]} plays
 * @property {Proof} [proof]
 *
 * @typedef {object} ReplayedHand
 * @property {HandRecord} record
 * @property {{kind: string, name: string | null}[]} seats
 * @property {number | null} seat The seat that I had.
 * @property {number[][]} sides For each seat, the seats that share its score.
 * @property {number[]} pass_from
 * @property {number} leader
 * @property {number[]} takers
 * @property {number[]} trick_points
 * @property {number | null} settled_at
 * @property {number[]} points
 * @property {number[] | null} totals
 * @property {number[]} moon
 */

export {};
