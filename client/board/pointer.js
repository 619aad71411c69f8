/** Fingers and mice on my cards: tap and tap again, one click, or a drag towards the table. */

import { cancelChoice, chooseCard } from "../features/table/choosing.js";
import { preference } from "../features/table/preferences.js";
import { state } from "../features/table/state.js";
import { find } from "../lib/dom.js";

const DRAG_STARTS = 12;
/** How far up a card must be dragged to be played, as a share of its height. */
const DROP_HEIGHT = 0.6;

/** @type {{card: HTMLElement, id: number, x: number, y: number, isDrag: boolean} | null} */
let press = null;
let lastPointer = "";
let lastClicked = "";

export function listenToPointers() {
  const hand = find("#hand");
  hand.addEventListener("pointerdown", startPress);
  hand.addEventListener("pointermove", drag);
  hand.addEventListener("pointerup", endPress);
  hand.addEventListener("pointercancel", endPress);
  hand.addEventListener("click", click);
  hand.addEventListener("contextmenu", (event) => event.preventDefault());
  find("#centre").addEventListener("click", () => {
    if (state.scene?.stage === "playing") cancelChoice();
  });
}

/** @param {Event} event */
function cardAt({ target }) {
  return /** @type {HTMLElement | null} */ (/** @type {Element} */ (target).closest(".card"));
}

/** @param {PointerEvent} event */
function startPress(event) {
  const card = cardAt(event);
  if (!card || !event.isPrimary || event.button !== 0) return;
  press = { card, id: event.pointerId, x: event.clientX, y: event.clientY, isDrag: false };
  lastPointer = event.pointerType;
  card.setPointerCapture(event.pointerId);
}

/** @param {PointerEvent} event */
function drag(event) {
  if (press?.id !== event.pointerId) return;
  const [x, y] = [event.clientX - press.x, event.clientY - press.y];
  press.isDrag ||= Math.hypot(x, y) > DRAG_STARTS;
  if (!press.isDrag) return;
  press.card.classList.add("dragged");
  press.card.style.transform = `translate(${x}px, ${y}px)`;
}

/** @param {PointerEvent} event */
function endPress(event) {
  if (press?.id !== event.pointerId) return;
  const { card, y, isDrag } = press;
  press = null;
  if (!isDrag) return;
  lastPointer = "drag";
  const name = card.dataset.card ?? "";
  const isDropped = y - event.clientY > card.offsetHeight * DROP_HEIGHT;
  const isChosen = state.premove === name || state.scene?.stage === "choosing";
  const wouldUndo = isChosen && [state.premove, ...state.raised].includes(name);
  if (event.type === "pointerup" && isDropped && !wouldUndo) chooseCard(name, true);
  card.classList.remove("dragged");
  card.style.transform = "";
}

/** @param {MouseEvent} event */
function click(event) {
  const card = cardAt(event)?.dataset.card;
  // A key or a screen reader clicks with no pointer, and a count of 0.
  const pointer = event.detail === 0 ? "" : lastPointer;
  lastPointer = "";
  if (!card || pointer === "drag") return;
  // The second half of a double click would land on the card that slid under the mouse.
  if (pointer === "mouse" && event.detail > 1 && card !== lastClicked) return;
  lastClicked = card;
  chooseCard(card, pointer === "" || (pointer === "mouse" && !preference("confirm")));
}
