/** The players round the table: name, score, cards left, and whose turn it is. */

import { seatOfPlay, takenTricks, turnIn } from "../features/table/scene.js";
import {
  figure,
  placeOf,
  pointsIn,
  sideOf,
  sidesOf,
  signed,
  totalsIn,
} from "../features/table/sides.js";
import { el, find } from "../lib/dom.js";
import { t, tn } from "../lib/i18n.js";
import { chip, ICONS, icon } from "../lib/icons.js";
import { redraw } from "../lib/redraw.js";
import { levelName, seatName } from "../lib/seat-names.js";

/** @import { Game } from "../features/table/state.js" */
/** @import { View } from "../lib/types.js" */

const DECK_SIZE = 52;

/**
 * A seat's element, which stays the same for the whole game.
 * @param {number} seat
 */
export function seatElement(seat) {
  return /** @type {HTMLElement | null} */ (document.querySelector(`.seat[data-seat="${seat}"]`));
}

/**
 * A player's roundel, in the colour that their side has everywhere.
 * @param {View} view
 * @param {number} seat
 */
export function avatar(view, seat) {
  const { kind, name } = view.seats[seat];
  const isNameless = kind === "person" && !name;
  const attributes = { class: "avatar", "data-colour": colourOf(view, seat), "aria-hidden": true };
  return el(
    "span",
    attributes,
    isNameless ? icon(ICONS.person) : initial(name ?? seatName(view, seat)),
  );
}

/** @param {string} name */
function initial(name) {
  // A Devanagari letter with its vowel sign is several code points.
  const letters = Intl.Segmenter && [...new Intl.Segmenter().segment(name)];
  return (letters ? letters[0].segment : [...name][0]).toLocaleUpperCase();
}

/**
 * @param {View} view
 * @param {number} seat
 */
export function colourOf(view, seat) {
  return sidesOf(view).findIndex((side) => side.includes(seat));
}

/** @param {Game} game */
export function drawSeats(game) {
  const { view, scene } = game;
  const players = view.seats.length;
  const [totals, points] = [totalsIn(game), pointsIn(game)];
  const queen = takenTricks(scene, players).find(({ plays }) =>
    plays.some(({ card }) => card === "QS"),
  );
  const isPassing = scene.stage === "choosing" || scene.stage === "passed";

  view.seats.forEach((sitter, seat) => {
    const element = seatElement(seat) ?? newSeat(seat);
    element.dataset.place = placeOf(view, seat);
    element.classList.toggle("to-play", turnIn(scene, players) === seat);
    element.classList.toggle("away", sitter.away);
    element.classList.toggle("receiver", scene.stage === "choosing" && view.pass_to === seat);

    const facts = {
      total: totals[seat],
      points: scene.stage === "scored" ? 0 : points[seat],
      hasQueen: queen?.taker === seat,
      hasPassed: isPassing && sitter.kind === "person" && view.has_passed[seat],
    };
    redraw(find(".plate", element), [sitter, view.seat, facts], () => plate(view, seat, facts));
    const held = seat === view.seat ? 0 : cardsHeld(game, seat);
    redraw(find(".backs", element), held, () => backs(held));
  });
}

/** @param {number} seat */
function newSeat(seat) {
  const parts = [el("div", { class: "backs" }), el("div", { class: "plate" })];
  return find("#seats").appendChild(el("li", { class: "seat", "data-seat": seat }, parts));
}

/**
 * @param {Game} game
 * @param {number} seat
 */
function cardsHeld({ view, scene }, seat) {
  const players = view.seats.length;
  const hasPlayed = Array.from({ length: scene.played }, (_, at) =>
    seatOfPlay(scene.story, at, players),
  );
  return Math.floor(DECK_SIZE / players) - hasPlayed.filter((player) => player === seat).length;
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
 * @param {View} view
 * @param {number} seat
 * @param {{total: number, points: number, hasQueen: boolean, hasPassed: boolean}} facts
 */
function plate(view, seat, { total, points, hasQueen, hasPassed }) {
  const { kind, away, bot } = view.seats[seat];
  const isPartner =
    view.seat !== null && seat !== view.seat && sideOf(view, seat).includes(view.seat);
  const botLevel = kind === "bot" && t("{level} bot.", { level: levelName(bot) });
  const spoken = [
    botLevel,
    away && t("Away: a bot is playing."),
    isPartner && t("Your partner."),
    hasPassed && t("Has passed."),
    scorePhrase(total, points),
    hasQueen && t("Took the queen of spades."),
  ];
  const badge = hasPassed ? ICONS.tick : (botLevel || away) && ICONS.bot;
  const tag = away ? t("Away") : isPartner && t("Partner");
  return [
    el(
      "div",
      { class: "portrait", title: botLevel || null, "aria-hidden": true },
      avatar(view, seat),
      badge && el("span", { class: hasPassed ? "badge done" : "badge" }, icon(badge)),
      hasQueen && chip("QS"),
      tag && el("span", { class: "tag" }, tag),
    ),
    el("bdi", { class: "name" }, seatName(view, seat)),
    el(
      "span",
      { class: "score", "aria-hidden": true },
      el("b", {}, figure(total)),
      points !== 0 && el("span", { class: points > 0 ? "taken" : "taken gain" }, signed(points)),
    ),
    el("span", { class: "visually-hidden" }, spoken.filter(Boolean).join(" ")),
  ];
}

/**
 * @param {number} total
 * @param {number} points
 */
export function scorePhrase(total, points) {
  return tn(
    "Total {total}, and {n} point in this hand.",
    "Total {total}, and {n} points in this hand.",
    points,
    { total },
  );
}
