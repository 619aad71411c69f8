/** The table's small pictures: line icons, and a card written in a line of text. */

import { suitMark } from "./card.js";
import { el } from "./dom.js";

/** Paths on a grid of 24. */
export const ICONS = {
  menu: "M4 7h16M4 12h16M4 17h16",
  scores: "M4 4v16h16M8 15l4-5 3 2 5-6",
  tick: "M5 13l4 4L19 7",
  bot: "M5 9h14v10H5zM12 9V4M9 13v2M15 13v2",
  person: "M16 8a4 4 0 1 1-8 0 4 4 0 0 1 8 0zM5 20c0-7 14-7 14 0",
  crown: "M4 18 3 7l5 4 4-7 4 7 5-4-1 11z",
  moon: "M20 14.5A8.5 8.5 0 1 1 9.5 4 7 7 0 0 0 20 14.5z",
};

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}

/** @param {string} path */
export function icon(path) {
  const attributes = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svg("svg", attributes, svg("path", { d: path }));
}

/**
 * A card too small for its face. Callers supply the spoken name.
 * @param {string} card
 */
export function chip(card) {
  const attributes = { class: "chip", "data-suit": card[1], "aria-hidden": true };
  return el("span", attributes, card[0].replace("T", "10"), suitMark(card[1]));
}
