/** Who sits where on the screen, who plays with whom, and their points at this moment. */

import { listOf } from "../../lib/i18n.js";
import { seatName } from "../../lib/seat-names.js";
import { endedEarly, takenTricks } from "./scene.js";

/** @import { Game } from "./state.js" */
/** @import { View } from "../../lib/api-types.js" */

/**
 * @param {View} view
 * @param {number} seat
 */
export function colourOf(view, seat) {
  return sidesOf(view).findIndex((side) => side.includes(seat));
}

/**
 * The seats that share a score: each on its own, or partners. Mine is first.
 * @param {View} view
 */
export function sidesOf(view) {
  const seats = view.seats.map((_, at) => (at + (view.seat ?? 0)) % view.seats.length);
  if (!view.rules.teams) return seats.map((seat) => [seat]);
  return [0, 1].map((team) => seats.filter((_, at) => at % 2 === team));
}

/**
 * @param {View} view
 * @param {number} seat
 */
export function sideOf(view, seat) {
  return sidesOf(view).find((side) => side.includes(seat)) ?? [seat];
}

/**
 * @param {View} view
 * @param {number[]} seats
 */
export function namesOf(view, seats) {
  return listOf(seats.map((seat) => seatName(view, seat)));
}

/**
 * Whether other tables play the same deals, so that nothing about this one can be changed.
 * @param {{kind: string}} view
 */
export function isDuplicate({ kind }) {
  return kind === "daily" || kind === "tournament";
}

/**
 * The seats that came first in a game that was played to its end.
 * @param {View} view
 */
export function winnersOf(view) {
  if (view.kind === "practice" || endedEarly(view)) return [];
  return view.places.flatMap((place, seat) => (place === 1 ? seat : []));
}

/**
 * The rows of the score sheet that the show has reached.
 * @param {Game} game
 */
export function sheetIn({ view, scene }) {
  const isAhead = view.previous?.number === scene.story.number && scene.stage !== "scored";
  return isAhead ? view.sheet.slice(0, -1) : view.sheet;
}

/**
 * Each seat's total, without a hand whose end has not been shown yet.
 * @param {Game} game
 */
export function totalsIn(game) {
  const { view } = game;
  const sheet = sheetIn(game);
  if (sheet.length === view.sheet.length) return view.totals;
  const [first] = view.sheet;
  return sheet.at(-1)?.totals ?? first.totals.map((total, seat) => total - first.points[seat]);
}

/**
 * The points that each seat's side has taken in the tricks shown so far.
 * @param {Game} game
 */
export function pointsIn({ view, scene }) {
  const points = view.seats.map(() => 0);
  for (const trick of takenTricks(scene, view.seats.length)) {
    for (const seat of sideOf(view, trick.taker)) points[seat] += trick.points;
  }
  return points;
}

/**
 * What a hand took off a seat's total by landing it exactly on the target: zero, or less.
 * @param {View} view
 * @param {number} at The hand's row in the score sheet.
 * @param {number} seat
 */
export function halvingIn({ sheet, kind }, at, seat) {
  // A practice hand starts from totals that its sheet does not have.
  if (!sheet[at] || kind === "practice") return 0;
  return sheet[at].totals[seat] - sheet[at].points[seat] - (sheet[at - 1]?.totals[seat] ?? 0);
}
