/** My cards: real buttons that stay in place, so that focus and selection outlive any update. */

import { reasonPhrase } from "../features/table/phrases.js";
import { preference } from "../features/table/preferences.js";
import { holdingIn, myPlaysIn } from "../features/table/scene.js";
import { myDecision, update } from "../features/table/state.js";
import { cardFace } from "../lib/card.js";
import { cardName } from "../lib/card-names.js";
import { el, find } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { layOut, sortCards } from "./fan.js";

/** @import { Game } from "../features/table/state.js" */

const hand = find("#hand");
/** @type {Map<string, HTMLButtonElement>} */
const buttons = new Map();
/** @type {{width: number, height: number, rows: number} | null} */
let room = null;
let laidOut = "";

new ResizeObserver(() => {
  room = null;
  update({});
}).observe(hand);

// One stop for the Tab key; the arrow keys move within the hand.
hand.addEventListener("focusin", ({ target }) => {
  for (const button of buttons.values()) button.tabIndex = button === target ? 0 : -1;
});

/** My cards' buttons, from left to right. */
export function cardButtons() {
  return /** @type {HTMLButtonElement[]} */ ([...hand.children]);
}

export function focusHand() {
  cardButtons()
    .find((button) => button.tabIndex === 0)
    ?.focus({ preventScroll: true });
}

/** @param {Game} game */
export function drawHand(game) {
  const order = preference("sort");
  const holding = sortCards(holdingIn(game.scene, game.view), order);
  const played = myPlaysIn(game.scene, game.view);
  keepButtons(holding);
  placeButtons(holding, sortCards([...holding, ...played], order));
  const fresh = game.scene.stage === "playing" && played.length === 0;
  for (const [card, button] of buttons) {
    markButton(button, card, game, fresh && game.scene.story.received.includes(card));
  }
}

/** @param {string[]} holding */
function keepButtons(holding) {
  const focusedAt = cardButtons().indexOf(
    /** @type {HTMLButtonElement} */ (document.activeElement),
  );
  for (const [card, button] of buttons) {
    if (holding.includes(card)) continue;
    button.remove();
    buttons.delete(card);
  }
  holding.forEach((card, at) => {
    const button = buttons.get(card) ?? newButton(card);
    if (hand.children[at] !== button) hand.insertBefore(button, hand.children[at] ?? null);
  });

  const kept = cardButtons();
  if (kept.length > 0 && !kept.some((button) => button.tabIndex === 0)) kept[0].tabIndex = 0;
  if (focusedAt >= 0 && !hand.contains(document.activeElement)) {
    kept[Math.min(focusedAt, kept.length - 1)]?.focus({ preventScroll: true });
  }
}

/** @param {string} card */
function newButton(card) {
  const attributes = { class: "card", "data-card": card, "aria-label": cardName(card) };
  const button = el("button", { type: "button", tabindex: -1, ...attributes }, cardFace(card));
  buttons.set(card, button);
  return button;
}

/**
 * @param {string[]} holding
 * @param {string[]} whole
 */
function placeButtons(holding, whole) {
  room ??= {
    width: hand.clientWidth,
    height: hand.clientHeight,
    rows: Number(getComputedStyle(hand).getPropertyValue("--rows")),
  };
  const layout = JSON.stringify([holding, room]);
  if (layout === laidOut) return;
  laidOut = layout;
  const { cardWidth, places } = layOut(holding, whole, room);
  hand.style.setProperty("--card-width", `${cardWidth}px`);
  for (const [card, { x, y, tilt }] of places) {
    const style = buttons.get(card)?.style;
    style?.setProperty("--x", `${x}px`);
    style?.setProperty("--y", `${y}px`);
    style?.setProperty("--tilt", `${tilt}deg`);
  }
}

/**
 * @param {HTMLButtonElement} button
 * @param {string} card
 * @param {Game} game
 * @param {boolean} isReceived
 */
function markButton(button, card, game, isReceived) {
  const { view, scene, raised, premove, highlighted } = game;
  const isDeciding = myDecision(game) !== null;
  const isBarred = isDeciding && !view.legal.includes(card);
  const isRaised = raised.includes(card);
  const marks = {
    playable: isDeciding && !isBarred,
    barred: isBarred,
    raised: isRaised,
    premove: premove === card,
    received: isReceived,
    highlighted: highlighted.includes(card),
  };
  for (const [mark, isOn] of Object.entries(marks)) button.classList.toggle(mark, isOn);

  const notes = [
    isReceived && t("Passed to you."),
    marks.highlighted && t("Suggested."),
    isBarred && reasonPhrase(view.why_not[card], view),
  ];
  const isPressed = isRaised || marks.premove;
  setAttribute(button, "aria-disabled", isBarred && "true");
  setAttribute(button, "aria-pressed", (isPressed || scene.stage === "choosing") && `${isPressed}`);
  setAttribute(button, "aria-description", notes.filter(Boolean).join(" "));
}

/**
 * Writes only a real change, since a screen reader may speak each write.
 * @param {Element} element
 * @param {string} name
 * @param {string | false} value
 */
function setAttribute(element, name, value) {
  if (!value) element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}
