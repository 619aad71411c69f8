/** Which hand and whose seat is on show, and whether the other seats' cards are open. */

import { toggle } from "../../lib/controls.js";
import { el, find } from "../../lib/dom.js";
import { ruleDifferences } from "../../lib/house-rules.js";
import { t } from "../../lib/i18n.js";
import { redraw } from "../../lib/redraw.js";
import { seatName } from "../../lib/seat-names.js";
import { PASS } from "./moment.js";
import { shownHand, state, update } from "./state.js";

const handPicker = /** @type {HTMLSelectElement} */ (find("#hand-picker"));
const seatPicker = /** @type {HTMLSelectElement} */ (find("#seat-picker"));
const openCards = toggle(t("Show all cards"), true, (open) => update({ open }));

/**
 * A hand's own number, unless an upload has none or repeats them.
 * @param {number} index
 */
export function handTitle(index) {
  const numbers = state.hands.map(({ record }) => record.number);
  const areDistinct = new Set(numbers).size === numbers.length && !numbers.includes(undefined);
  return t("Hand {n}", { n: (areDistinct && numbers[index]) || index + 1 });
}

export function setUpHeading() {
  handPicker.addEventListener("change", () =>
    update({ index: handPicker.selectedIndex, step: PASS }),
  );
  seatPicker.addEventListener("change", () => update({ seat: seatPicker.selectedIndex }));
  find("#viewpoint").append(openCards);
}

export function drawHeading() {
  const hand = shownHand();
  offer(handPicker, [...state.hands.keys()].map(handTitle), state.index);
  handPicker.hidden = state.hands.length === 1;
  const names = hand.seats.map((_, seat) => seatName(hand, seat));
  offer(seatPicker, names, state.seat);
  /** @type {HTMLInputElement} */ (find("input", openCards)).checked = state.open;
  const rules = ruleDifferences(hand.record.rules);
  redraw(find("#house-rules"), rules, () => rules.map((sentence) => el("li", {}, sentence)));
}

/**
 * @param {HTMLSelectElement} picker
 * @param {string[]} labels
 * @param {number} chosen
 */
function offer(picker, labels, chosen) {
  redraw(picker, labels, () => labels.map((label) => el("option", {}, label)));
  picker.selectedIndex = chosen;
}
