/** Fingers, mice and keys on my cards: a tap, a click, a press, or a drag towards the table. */

/** @typedef {(card: string, by: "touch" | "mouse" | "key" | "drag") => void} OnChoose */

const DRAG_STARTS = 12;
/** How far up a card must be dragged to be chosen, as a share of its height. */
const DROP_HEIGHT = 0.6;

/**
 * @param {HTMLElement} hand
 * @param {OnChoose} onChoose
 */
export function listenToPointers(hand, onChoose) {
  /** @type {{card: HTMLElement, id: number, x: number, y: number, isDrag: boolean} | null} */
  let press = null;
  let lastPointer = "";
  let lastClicked = "";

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
    const isDropped = y - event.clientY > card.offsetHeight * DROP_HEIGHT;
    if (event.type === "pointerup" && isDropped) onChoose(card.dataset.card ?? "", "drag");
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
    onChoose(card, pointer === "" ? "key" : pointer === "mouse" ? "mouse" : "touch");
  }

  hand.addEventListener("pointerdown", startPress);
  hand.addEventListener("pointermove", drag);
  hand.addEventListener("pointerup", endPress);
  hand.addEventListener("pointercancel", endPress);
  hand.addEventListener("click", click);
  hand.addEventListener("contextmenu", (event) => event.preventDefault());
}

/** @param {Event} event */
function cardAt({ target }) {
  return /** @type {HTMLElement | null} */ (/** @type {Element} */ (target).closest(".card"));
}
