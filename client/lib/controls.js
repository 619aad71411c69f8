// Form controls in the style of base.css.
import { toast } from "./dialog.js";
import { el } from "./dom.js";
import { explain } from "./errors.js";

let groups = 0;

/**
 * One choice of a few, side by side.
 * @template Value
 * @param {string} legend
 * @param {[Value, string][]} choices each value with its label
 * @param {Value} current
 * @param {(value: Value) => void} onChange
 */
export function segments(legend, choices, current, onChange) {
  const name = `segments-${++groups}`;
  const options = choices.map(([value, label]) => {
    const onchange = () => onChange(value);
    const input = el("input", { type: "radio", name, checked: value === current, onchange });
    return el("label", {}, input, el("span", {}, label));
  });
  return el("fieldset", {}, el("legend", {}, legend), el("div", { class: "segments" }, options));
}

/**
 * An on-off switch.
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => void} onChange
 * @param {string} [explanation]
 */
export function toggle(label, checked, onChange, explanation) {
  const input = el("input", { type: "checkbox", checked });
  input.addEventListener("change", () => onChange(input.checked));
  const text = el("span", {}, label, explanation && el("small", {}, explanation));
  return el("label", { class: "switch" }, text, input);
}

/**
 * Do a button's work, one press at a time, and say why if it fails.
 * @param {Element} button
 * @param {() => Promise<unknown>} work
 */
export async function whileBusy(button, work) {
  if (button.hasAttribute("aria-busy")) return;
  button.setAttribute("aria-busy", "true");
  try {
    await work();
  } catch (error) {
    toast(explain(error));
  } finally {
    button.removeAttribute("aria-busy");
  }
}

/**
 * A button that asks the server for something.
 * @param {string} label
 * @param {() => Promise<unknown>} work
 * @param {string} [look] more classes, such as "primary large"
 */
export function actionButton(label, work, look = "") {
  const button = el("button", { type: "button", class: `button ${look}` }, label);
  button.addEventListener("click", () => whileBusy(button, work));
  return button;
}
