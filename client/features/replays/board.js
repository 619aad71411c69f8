/** The cloth: every seat's cards and the trick, as they stood at the step on show. */

import { cardFace } from "../../lib/card.js";
import { cardName } from "../../lib/card-names.js";
import { el, fill, find } from "../../lib/dom.js";
import { t, tn } from "../../lib/i18n.js";
import { redraw } from "../../lib/redraw.js";
import { seatName } from "../../lib/seat-names.js";
import { cardList } from "../table/phrases.js";
import { momentAt, PASS, receivedBy } from "./moment.js";
import { shownHand, state, verdictOnShow } from "./state.js";

/** Clockwise from the left of the seat that is followed, which comes last. */
const PLACES = {
  3: ["north-west", "north-east", "south"],
  4: ["west", "north", "east", "south"],
  5: ["west", "north-west", "north-east", "east", "south"],
};

const seats = find("#seats");
const trick = find("#trick");

export function drawBoard() {
  const hand = shownHand();
  const places = PLACES[/** @type {3 | 4 | 5} */ (hand.seats.length)];
  if (seats.children.length !== places.length) layOut(places);
  const moment = momentAt(hand, state.step);
  for (const at of places.keys()) {
    const seat = (state.seat + 1 + at) % places.length;
    drawSeat(seats.children[at], seat, moment);
    drawPlayed(trick.children[at], seat, moment);
  }
}

/** @param {string[]} places */
function layOut(places) {
  const parts = () => [el("p", { class: "sitter" }), el("div", { class: "rack", role: "img" })];
  fill(
    seats,
    places.map((place) => el("li", { "data-place": place }, parts())),
  );
  fill(
    trick,
    places.map((place) => el("div", { "data-place": place })),
  );
}

/**
 * @param {Element} element
 * @param {number} seat
 * @param {ReturnType<typeof momentAt>} moment
 */
function drawSeat(element, seat, { holdings, points, turn }) {
  const name = seatName(shownHand(), seat);
  const score = tn("{n} point", "{n} points", points[seat]).replace("-", "−");
  element.classList.toggle("to-play", seat === turn);
  element.setAttribute("data-seat", `${seat}`);
  redraw(find(".sitter", element), [name, score], () => [
    el("bdi", {}, name),
    " ",
    el("span", { class: points[seat] ? "scored" : null }, score),
  ]);

  const known = holdings[seat].filter((card) => isKnown(card, seat));
  const unseen = holdings[seat].length - known.length;
  const marks = known.map((card) => markOf(card, seat));
  const rack = find(".rack", element);
  const spoken = [cardList(known), unseen && tn("{n} unseen card", "{n} unseen cards", unseen)];
  rack.ariaLabel = spoken.filter(Boolean).join("; ") || t("No cards");
  redraw(rack, [known, unseen, marks], () => [
    ...Array.from({ length: unseen }, () => el("span", {}, el("i", { class: "unseen" }))),
    ...known.map((card, at) => el("span", { "data-card": card, class: marks[at] }, cardFace(card))),
  ]);
}

/**
 * A seat knows its own cards, and where the three that it passed have gone.
 * @param {string} card
 * @param {number} holder
 */
function isKnown(card, holder) {
  return state.open || holder === state.seat || shownHand().record.deal[state.seat].includes(card);
}

/**
 * @param {string} card
 * @param {number} seat
 */
function markOf(card, seat) {
  const hand = shownHand();
  const verdict = verdictOnShow();
  if (verdict?.best.includes(card) && verdict.grade !== "good") return "best";
  if (verdict?.chosen.includes(card)) return verdict.grade === "good" ? "moving" : "worse";
  if (state.step === PASS && hand.record.passed?.[seat].includes(card)) return "moving";
  return state.step === 0 && receivedBy(hand, seat).includes(card) ? "moving" : null;
}

/**
 * @param {Element} slot
 * @param {number} seat
 * @param {ReturnType<typeof momentAt>} moment
 */
function drawPlayed(slot, seat, { trick, taker }) {
  const card = trick.find((play) => play.seat === seat)?.card;
  const name = seatName(shownHand(), seat);
  slot.classList.toggle("taking", seat === taker);
  slot.classList.toggle("beaten", taker !== null && seat !== taker);
  redraw(slot, [card, name], () => {
    if (!card) return null;
    const label = t("{name}: {card}.", { name, card: cardName(card) });
    return el("span", { role: "img", "aria-label": label, "data-card": card }, cardFace(card));
  });
}
