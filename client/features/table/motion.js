/** Cards in flight. Each beat is drawn first, and its cards then fly in from where they were. */

import { cardBack } from "../../lib/card.js";
import { el, find } from "../../lib/dom.js";
import { haste, isAnimated, paced } from "./pace.js";
import { openTrick } from "./scene.js";

/** @import { Beat } from "./scene.js" */
/** @import { View } from "../../lib/api-types.js" */

const FLIGHT = 320;
const DEAL_GAP = 32;
const PASS_GAP = 70;
const BACKS_DEALT = 3;
const EASING = "cubic-bezier(0.2, 0.7, 0.3, 1)";

const air = find("#air");

/** @param {string} selector */
const all = (selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);

/** @param {number} seat */
const seatBox = (seat) => find(`.seat[data-seat="${seat}"] .avatar`).getBoundingClientRect();

/**
 * The transform that takes something from one box to another.
 * @param {DOMRect} from
 * @param {DOMRect} to
 */
function journey(from, to) {
  const x = to.x + to.width / 2 - (from.x + from.width / 2);
  const y = to.y + to.height / 2 - (from.y + from.height / 2);
  return `translate(${x}px, ${y}px) scale(${Math.min(to.height / from.height, 1.5)})`;
}

/**
 * @param {HTMLElement} card
 * @param {DOMRect} from
 * @param {{duration: number, delay?: number, fade?: boolean}} how
 */
function arrive(card, from, { duration, delay = 0, fade = true }) {
  const start = { transform: journey(card.getBoundingClientRect(), from), opacity: fade ? 0 : 1 };
  const frames = [start, { opacity: 1, offset: 0.3 }, { transform: "none" }];
  card.animate(frames, { duration, delay, easing: EASING, fill: "backwards" });
}

/**
 * Flies a picture of a card that is no longer in the page.
 * @param {Node} picture
 * @param {DOMRect} from
 * @param {DOMRect} to
 * @param {{duration: number, delay?: number}} how
 */
function depart(picture, from, to, { duration, delay = 0 }) {
  const ghost = el("div", { class: "ghost" }, picture);
  Object.assign(ghost.style, { left: `${from.x}px`, top: `${from.y}px`, width: `${from.width}px` });
  air.append(ghost);
  const frames = [
    { transform: "none", opacity: 1 },
    { opacity: 1, offset: 0.75 },
    { transform: journey(from, to), opacity: 0 },
  ];
  const flight = ghost.animate(frames, { duration, delay, easing: "ease-in-out", fill: "both" });
  flight.onfinish = flight.oncancel = () => ghost.remove();
}

/**
 * Notes where the cards lie before a beat is drawn.
 * @param {Beat} beat
 * @param {View} view
 * @returns {() => void} Sets them flying, once it has been drawn.
 */
export function prepareMotion(beat, view) {
  if (!isAnimated()) return () => {};
  const { story, gathered } = beat.scene;
  const duration = paced(FLIGHT) * Math.sqrt(haste(beat));
  /** @param {string} selector */
  const note = (selector) =>
    all(selector).map((card) => ({
      card: card.dataset.card ?? "",
      box: card.getBoundingClientRect(),
      picture: find(".face", card),
    }));

  switch (beat.name) {
    case "deal":
      return () => dealCards(view, duration);
    case "give": {
      const given = note("#hand .card").filter(({ card }) => story.passed.includes(card));
      return () => {
        const to = seatBox(view.pass_to ?? 0);
        given.forEach(({ picture, box }, at) => {
          depart(picture, box, to, { duration: duration * 1.6, delay: paced(at * PASS_GAP) });
        });
      };
    }
    case "receive":
      return () => {
        const from = seatBox(view.pass_from ?? 0);
        all("#hand .received").forEach((card, at) => {
          arrive(card, from, { duration: duration * 2, delay: paced(at * PASS_GAP) });
        });
      };
    case "play": {
      const [{ card, seat }] = openTrick(beat.scene, view.seats.length).slice(-1);
      const [held] = note(`#hand [data-card="${card}"]`);
      const from = held?.box ?? seatBox(seat);
      return () => arrive(find(`#trick [data-card="${card}"]`), from, { duration, fade: !held });
    }
    case "gather": {
      const cards = note("#trick .played");
      const to = seatBox(story.takers[gathered - 1]);
      return () => {
        for (const { picture, box } of cards)
          depart(picture, box, to, { duration: duration * 1.4 });
      };
    }
    case "cut": {
      // A card that was refused or taken back goes home.
      const cards = note("#trick .played");
      return () => {
        for (const { card, box } of cards) {
          const [home] = all(`#hand [data-card="${card}"]`);
          if (home) arrive(home, box, { duration, fade: false });
        }
      };
    }
    default:
      return () => {};
  }
}

/**
 * @param {View} view
 * @param {number} duration
 */
function dealCards(view, duration) {
  const deck = find("#deck").getBoundingClientRect();
  const others = view.seats.map((_, seat) => seat).filter((seat) => seat !== view.seat);
  const boxes = others.map(seatBox);
  all("#hand .card").forEach((card, at) => {
    arrive(card, deck, { duration, delay: paced(at * DEAL_GAP) });
  });
  for (let at = 0; at < BACKS_DEALT * boxes.length; at++) {
    depart(cardBack(), deck, boxes[at % boxes.length], { duration, delay: paced(at * DEAL_GAP) });
  }
}
