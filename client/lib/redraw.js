import { fill } from "./dom.js";

/** @import { Child } from "./dom.js" */

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Fills an element afresh only when the facts that it shows have changed, which keeps focus,
 * running animations and a screen reader's place.
 * @param {Element} element
 * @param {unknown} facts
 * @param {() => Child | Child[]} draw
 */
export function redraw(element, facts, draw) {
  const key = JSON.stringify(facts);
  if (drawnFrom.get(element) === key) return;
  drawnFrom.set(element, key);
  fill(element, draw());
}
