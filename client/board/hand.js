/** My cards: real buttons that stay in place, so that focus and selection outlive any update. */

import { cardFace } from "../lib/card.js";
import { cardName } from "../lib/card-names.js";
import { el, setAttribute } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { layOut, sortCards } from "./fan.js";

/**
 * @typedef {object} CardPicture
 * @property {string} card
 * @property {Partial<Record<(typeof MARKS)[number], boolean>>} marks
 * @property {string} description What a screen reader says after the card's name.
 *
 * @typedef {object} HandPicture
 * @property {CardPicture[]} cards
 * @property {string[]} played Those that have left, so that no card changes its row.
 * @property {string} order See `sortCards`.
 * @property {boolean} choosesSeveral Whether every card is a toggle, as in the pass.
 */

const MARKS = /** @type {const} */ ([
  "playable",
  "barred",
  "raised",
  "premove",
  "received",
  "highlighted",
]);

export function mountHand() {
  const element = el("div", { id: "hand", role: "toolbar", "aria-label": t("Your cards") });
  const buttons = () => /** @type {HTMLButtonElement[]} */ ([...element.children]);
  /** @type {HandPicture | null} */
  let shown = null;
  /** @type {Parameters<typeof layOut>[2] | null} */
  let room = null;
  let laidOut = "";

  /** @param {HandPicture} picture */
  function draw(picture) {
    shown = picture;
    const { cards, played, order } = picture;
    const holding = sortCards(
      cards.map(({ card }) => card),
      order,
    );
    const kept = keepButtons(element, buttons(), holding);
    for (const card of cards) mark(kept[holding.indexOf(card.card)], card, picture);

    room ??= {
      width: element.clientWidth,
      height: element.clientHeight,
      rows: Number(getComputedStyle(element).getPropertyValue("--rows")),
    };
    const layout = JSON.stringify([holding, room]);
    if (layout === laidOut) return;
    laidOut = layout;
    const whole = sortCards([...holding, ...played], order);
    const { cardWidth, step, places } = layOut(holding, whole, room);
    element.style.setProperty("--card-width", `${cardWidth}px`);
    element.style.setProperty("--card-step", `${Math.floor(step)}px`);
    for (const [card, { x, y, tilt }] of places) {
      const { style } = kept[holding.indexOf(card)];
      style.setProperty("--x", `${x}px`);
      style.setProperty("--y", `${y}px`);
      style.setProperty("--tilt", `${tilt}deg`);
    }
  }

  function focus() {
    buttons()
      .find(({ tabIndex }) => tabIndex === 0)
      ?.focus({ preventScroll: true });
  }

  new ResizeObserver(() => {
    room = null;
    if (shown) draw(shown);
  }).observe(element);
  // One stop for the Tab key; the arrow keys move within the hand.
  element.addEventListener("focusin", ({ target }) => {
    if (target === element) return;
    for (const button of buttons()) button.tabIndex = button === target ? 0 : -1;
  });
  return { element, draw, buttons, focus };
}

/**
 * @param {HTMLElement} hand
 * @param {HTMLButtonElement[]} before
 * @param {string[]} holding
 * @returns {HTMLButtonElement[]} A button for each card, from left to right.
 */
function keepButtons(hand, before, holding) {
  const focusedAt = before.indexOf(/** @type {HTMLButtonElement} */ (document.activeElement));
  const kept = holding.map(
    (card) => before.find(({ dataset }) => dataset.card === card) ?? newButton(card),
  );
  for (const button of before) if (!kept.includes(button)) button.remove();
  kept.forEach((button, at) => {
    if (hand.children[at] !== button) hand.insertBefore(button, hand.children[at] ?? null);
  });

  if (kept.length > 0 && !kept.some((button) => button.tabIndex === 0)) kept[0].tabIndex = 0;
  if (focusedAt >= 0 && !hand.contains(document.activeElement)) {
    kept[Math.min(focusedAt, kept.length - 1)]?.focus({ preventScroll: true });
  }
  return kept;
}

/** @param {string} card */
function newButton(card) {
  const attributes = { class: "card", "data-card": card, "aria-label": cardName(card) };
  return el("button", { type: "button", tabindex: -1, ...attributes }, cardFace(card));
}

/**
 * @param {HTMLButtonElement} button
 * @param {CardPicture} card
 * @param {HandPicture} hand
 */
function mark(button, { marks, description }, { choosesSeveral }) {
  for (const name of MARKS) button.classList.toggle(name, Boolean(marks[name]));
  const isPressed = Boolean(marks.raised || marks.premove);
  setAttribute(button, "aria-disabled", Boolean(marks.barred) && "true");
  setAttribute(button, "aria-pressed", (isPressed || choosesSeveral) && `${isPressed}`);
  setAttribute(button, "aria-description", description);
}
