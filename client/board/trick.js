/** The cards in the middle. Each stays in the page until it is taken, so that it can be animated. */

import { cardFace } from "../lib/card.js";
import { el, setAttribute } from "../lib/dom.js";
import { putInPlace } from "./places.js";

/**
 * @param {HTMLElement} trick
 * @param {import("./board.js").Picture} picture
 */
export function drawTrick(trick, picture) {
  const lying = /** @type {HTMLElement[]} */ ([...trick.children]);
  const changed = lying.findIndex(({ dataset }, at) => dataset.card !== picture.trick[at]?.card);
  if (changed >= 0) for (const element of lying.splice(changed)) element.remove();
  picture.trick.forEach(({ seat, card, label }, at) => {
    const attributes = { class: "played", role: "img", "data-card": card };
    const element = lying[at] ?? trick.appendChild(el("div", attributes, cardFace(card)));
    setAttribute(element, "aria-label", label);
    element.classList.toggle("taking", seat === picture.taker);
    putInPlace(element, seat, picture);
  });
}
