/** The players round the table: name, score, cards left, and whose turn it is. */

import { cardFace } from "../lib/card.js";
import { el, find, setAttribute } from "../lib/dom.js";
import { t, tn } from "../lib/i18n.js";
import { chip, ICONS, icon } from "../lib/icons.js";
import { cardList } from "../lib/phrases.js";
import { figure, signed } from "../lib/points.js";
import { withPortrait } from "../lib/portrait.js";
import { redraw } from "../lib/redraw.js";
import { initialOf } from "../lib/seat-names.js";
import { putInPlace } from "./places.js";

/**
 * @typedef {object} Plate
 * @property {string} name
 * @property {string | null} ownName Gives the avatar its letter.
 * @property {string | null} [portrait]
 * @property {number} colour
 * @property {number} total
 * @property {number} points Taken in this hand.
 * @property {string} spoken All that a screen reader hears after the name.
 * @property {boolean} hasQueen
 * @property {"tick" | "bot" | null} badge
 * @property {string | null} [title]
 * @property {string | null} [tag]
 *
 * @typedef {{card: string, mark: "moving" | "best" | "worse" | null}} OpenCard
 *
 * @typedef {object} SeatPicture
 * @property {Plate} plate
 * @property {number} unseen How many of its cards are face down.
 * @property {OpenCard[]} [open] Its cards that are face up. They need the open layout.
 * @property {boolean} toPlay
 * @property {boolean} [away]
 * @property {boolean} [receiver] Whether my pass goes to it.
 */

/**
 * A player's roundel, in the colour that their side has everywhere.
 * @param {string | null} name
 * @param {number} colour
 * @param {string | null} [portrait]
 */
export function avatar(name, colour, portrait = null) {
  const attributes = { class: "avatar", "data-colour": colour, "aria-hidden": true };
  return withPortrait(
    el("span", attributes, name ? initialOf(name) : icon(ICONS.person)),
    portrait,
  );
}

/**
 * @param {HTMLElement} list
 * @param {import("./board.js").Picture} picture
 */
export function drawSeats(list, picture) {
  while (list.childElementCount > picture.seats.length) list.lastElementChild?.remove();
  picture.seats.forEach(({ plate, unseen, open, toPlay, away = false, receiver = false }, seat) => {
    const element = /** @type {HTMLElement} */ (
      list.children[seat] ?? list.appendChild(newSeat(seat, open !== undefined))
    );
    putInPlace(element, seat, picture);
    element.classList.toggle("to-play", toPlay);
    element.classList.toggle("away", away);
    element.classList.toggle("receiver", receiver);
    redraw(find(".plate", element), plate, () => plateParts(plate));
    if (open) drawRack(find(".rack", element), open, unseen);
    else redraw(find(".backs", element), unseen, () => backs(unseen));
  });
}

/**
 * @param {number} seat
 * @param {boolean} isOpen
 */
function newSeat(seat, isOpen) {
  const plate = el("div", { class: "plate" });
  const parts = isOpen
    ? [plate, el("div", { class: "rack", role: "img" })]
    : [el("div", { class: "backs" }), plate];
  return el("li", { class: "seat", "data-seat": seat }, parts);
}

/** @param {number} count */
function backs(count) {
  return Array.from({ length: count }, (_, at) => {
    const back = el("i");
    back.style.setProperty("--from-middle", `${at - (count - 1) / 2}`);
    return back;
  });
}

/**
 * @param {HTMLElement} rack
 * @param {OpenCard[]} open
 * @param {number} unseen
 */
function drawRack(rack, open, unseen) {
  const spoken = [
    cardList(open.map(({ card }) => card)),
    unseen && tn("{n} unseen card", "{n} unseen cards", unseen),
  ];
  setAttribute(rack, "aria-label", spoken.filter(Boolean).join("; ") || t("No cards"));
  redraw(rack, [open, unseen], () => [
    ...Array.from({ length: unseen }, () => el("span", {}, el("i", { class: "unseen" }))),
    ...open.map(({ card, mark }) =>
      el("span", { "data-card": card, class: mark }, cardFace(card), chip(card)),
    ),
  ]);
}

/** @param {Plate} plate */
function plateParts(plate) {
  const { name, ownName, colour, total, points, spoken, hasQueen, badge, title, tag } = plate;
  return [
    el(
      "div",
      { class: "portrait", title, "aria-hidden": true },
      avatar(ownName, colour, plate.portrait),
      badge && el("span", { class: badge === "tick" ? "badge done" : "badge" }, icon(ICONS[badge])),
      hasQueen && chip("QS"),
      tag && el("span", { class: "tag" }, tag),
    ),
    el("bdi", { class: "name" }, name),
    el(
      "span",
      { class: "score", "aria-hidden": true },
      el("b", {}, figure(total)),
      points !== 0 && el("span", { class: points > 0 ? "taken" : "taken gain" }, signed(points)),
    ),
    el("span", { class: "visually-hidden" }, spoken),
  ];
}
