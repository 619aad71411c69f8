/**
 * The board: it draws the seats, the trick and my cards from a picture, and reports what I choose.
 * It knows no rules, no server and no page. Its styles are board.css and one of the two layouts.
 */

import { el } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { svg } from "../lib/icons.js";
import { mountHand } from "./hand.js";
import { listenToPointers } from "./pointer.js";
import { drawSeats } from "./seats.js";
import { drawTrick } from "./trick.js";

/**
 * All that is on the board at one moment.
 * @typedef {object} Picture
 * @property {number} bottom The seat that is drawn nearest.
 * @property {import("./seats.js").SeatPicture[]} seats
 * @property {{seat: number, card: string, label: string}[]} trick
 * @property {number | null} taker Who takes the trick, once it is full.
 * @property {import("./hand.js").HandPicture} [hand] The cards to choose from.
 */

/**
 * @param {HTMLElement} root Its own children stay, and may lie in the layout's free areas.
 * @param {object} [options]
 * @param {import("./pointer.js").OnChoose} [options.onChoose]
 * @param {() => void} [options.onTapCentre]
 * @param {Element} [options.handBefore] The child that is read and tabbed to after my cards.
 */
export function mountBoard(root, { onChoose, onTapCentre, handBefore } = {}) {
  const seats = el("ul", { id: "seats", "aria-label": t("Players") });
  const deck = el("div", { id: "deck" });
  const trick = el("div", { id: "trick", role: "group", "aria-label": t("The trick") });
  const centre = el("div", { id: "centre", onclick: onTapCentre }, medallion(), deck, trick);
  const hand = mountHand();
  root.classList.add("cloth");
  root.prepend(seats, centre);
  if (onChoose) {
    root.insertBefore(hand.element, handBefore ?? null);
    listenToPointers(hand.element, onChoose);
  }

  return {
    /** @param {Picture} picture */
    draw(picture) {
      root.dataset.players = `${picture.seats.length}`;
      drawSeats(seats, picture);
      drawTrick(trick, picture);
      if (picture.hand) hand.draw(picture.hand);
    },
    /**
     * A seat's element, which stays the same from one picture to the next.
     * @param {number} seat
     */
    seatElement: (seat) => /** @type {HTMLElement | undefined} */ (seats.children[seat]),
    cardButtons: hand.buttons,
    focusHand: hand.focus,
  };
}

function medallion() {
  const outer =
    "M-15.8-79.4C-16-92-4-90 0-99 4-90 16-92 15.8-79.4M0-44C-13-54-9-65 0-74 9-65 13-54 0-44";
  const inner = "M0-12C-11-22-8-32 0-41 8-32 11-22 0-12";
  const rings = [81, 78, 44, 12].map((r) => svg("circle", { r }));
  const petals = Array.from({ length: 16 }, (_, at) =>
    svg("path", { transform: `rotate(${at * 22.5})`, d: at % 2 ? outer : outer + inner }),
  );
  const attributes = { class: "medallion", viewBox: "-100 -100 200 200", "aria-hidden": "true" };
  return svg("svg", attributes, ...rings, ...petals);
}
