/** The middle of the table, and the two corners that recall the hand so far. */

import { playPhrase } from "../features/table/phrases.js";
import { openTrick, takenTricks } from "../features/table/scene.js";
import { placeOf } from "../features/table/sides.js";
import { cardFace, suitMark } from "../lib/card.js";
import { el, find } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { chip } from "../lib/icons.js";
import { redraw } from "../lib/redraw.js";

/** @import { Game } from "../features/table/state.js" */

const trick = find("#trick");
const lastTrick = find("#last-trick");
const hearts = find("#hearts");

/** @param {Game} game */
export function drawTrick({ view, scene }) {
  const plays = openTrick(scene, view.seats.length);
  const taker = plays.length === view.seats.length ? scene.story.takers[scene.gathered] : null;
  const lying = /** @type {HTMLElement[]} */ ([...trick.children]);
  for (const [at, element] of lying.entries()) {
    if (element.dataset.card !== plays[at]?.card) element.remove();
  }
  plays.forEach((play, at) => {
    const attributes = {
      class: "played",
      role: "img",
      "aria-label": playPhrase(view, play),
      "data-card": play.card,
      "data-place": placeOf(view, play.seat),
    };
    const element = lying[at]?.isConnected
      ? lying[at]
      : trick.appendChild(el("div", attributes, cardFace(play.card)));
    element.classList.toggle("taking", play.seat === taker);
  });
}

/** @param {Game} game */
export function drawLastTrick({ view, scene }) {
  const last = takenTricks(scene, view.seats.length).at(-1);
  lastTrick.hidden = !last;
  redraw(find(".chips", lastTrick), last, () =>
    last?.plays.map(({ seat, card }) => {
      const small = chip(card);
      small.classList.toggle("taking", seat === last.taker);
      return small;
    }),
  );
}

/** @param {Game} game */
export function drawHearts({ view, scene }) {
  const isBroken = scene.heartsBroken;
  hearts.hidden = scene.stage !== "playing" || view.rules.must_break_hearts === false;
  hearts.classList.toggle("broken", isBroken);
  redraw(hearts, isBroken, () => [
    el("span", { class: "emblem" }, suitMark("H"), suitMark("H")),
    isBroken ? t("Hearts broken") : t("Hearts not broken"),
  ]);
}
