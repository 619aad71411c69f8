/** Where each seat is drawn. */

/**
 * Clockwise from the nearest, for each number of players.
 * @type {Record<number, string[]>}
 */
const PLACES = {
  3: ["south", "north-west", "north-east"],
  4: ["south", "west", "north", "east"],
  5: ["south", "west", "north-west", "north-east", "east"],
};

/**
 * @param {number} seat
 * @param {number} bottom The seat that is drawn nearest.
 * @param {number} players
 */
export function placeOf(seat, bottom, players) {
  return PLACES[players][(seat - bottom + players) % players];
}

/**
 * Tells the styles whose element this is: by its place, and by its row where seats are stacked.
 * @param {HTMLElement} element
 * @param {number} seat
 * @param {import("./board.js").Picture} picture
 */
export function putInPlace(element, seat, { bottom, seats: { length: players } }) {
  element.dataset.place = placeOf(seat, bottom, players);
  element.style.setProperty("--row", `${(seat - bottom + players) % players || players}`);
}
