// Works rule-form.html: a preset, then one [data-rule] for each single rule.
import { el, fill, find } from "../../lib/dom.js";
import { ruleDifferences, sameRules } from "../../lib/house-rules.js";
import { t, tn } from "../../lib/i18n.js";

/** @import { Rules } from "../../lib/api-types.js" */

const DIGIT = /\p{Nd}/u;

/**
 * A digit of any script, in Latin. Unicode keeps digits in runs of ten, each from zero.
 * @param {string} digit
 */
function latin(digit) {
  const point = digit.codePointAt(0) ?? 0;
  let before = 0;
  while (DIGIT.test(String.fromCodePoint(point - before - 1))) before += 1;
  return String(before % 10);
}

/**
 * Rules that make no sense beside another, and so are shut while it holds.
 * @type {Record<string, (rules: Rules) => unknown>}
 */
const SHUT_BY = {
  teams: (rules) => rules.players,
  sun: (rules) => rules.moon === "off",
  target: (rules) => rules.hands,
  exact_target_halves: (rules) => rules.hands,
};

/**
 * @param {HTMLElement} form which also holds a list, #differences
 * @param {Rules} first
 * @param {(rules: Rules) => void} onChange hears the first rules too
 * @returns {() => boolean} whether the numbers are right. If not, the focus goes to a wrong one.
 */
export function setUpRuleForm(form, first, onChange) {
  const presets = find(".presets", form);
  const houseRules = find("#house-rules", form);

  function adopt() {
    const rules = settleRules(form);
    for (const preset of presets.querySelectorAll("input")) {
      preset.checked = sameRules(JSON.parse(preset.value), rules);
    }
    const differences = ruleDifferences(rules);
    const count = differences.length;
    fill(find("#changed", form), count ? tn("{n} change", "{n} changes", count) : t("Standard"));
    fill(
      find("#differences", form),
      differences.map((sentence) => el("li", {}, sentence)),
    );
    onChange(rules);
  }

  presets.addEventListener("change", (event) => {
    fillRules(form, JSON.parse(/** @type {HTMLInputElement} */ (event.target).value));
    adopt();
    checkNumbers(form);
  });
  houseRules.addEventListener("input", adopt);
  // Not while typing: "5" is on its way to "50".
  houseRules.addEventListener("change", () => checkNumbers(form));
  fillRules(form, first);
  adopt();

  return () => {
    const wrong = checkNumbers(form);
    if (wrong) houseRules.setAttribute("open", "");
    wrong?.focus();
    return !wrong;
  };
}

/** @param {HTMLElement} form */
function rulesIn(form) {
  const rows = /** @type {NodeListOf<HTMLElement>} */ (form.querySelectorAll("[data-rule]"));
  return [...rows].map((row) => ({
    row,
    key: /** @type {keyof Rules} */ (row.dataset.rule),
    standard: JSON.parse(row.dataset.default ?? "null"),
    inputs: [...row.querySelectorAll("input")],
  }));
}

/**
 * @param {HTMLInputElement} input
 * @returns {number | null} null if it is empty, NaN if it is not a number in range
 */
function numberIn(input) {
  const digits = input.value
    .normalize("NFKC")
    .replace(/[\s,\p{Cf}]/gu, "")
    .replace(/\p{Nd}/gu, latin);
  if (digits === "") return null;
  const number = /^\d+$/.test(digits) ? Number(digits) : Number.NaN;
  const fits = number >= Number(input.dataset.least) && number <= Number(input.dataset.most);
  return fits ? number : Number.NaN;
}

/** @param {HTMLInputElement[]} inputs */
function valueIn(inputs) {
  const [first] = inputs;
  if (first.type === "checkbox") return first.checked;
  if (first.type === "text") return numberIn(first) || null;
  return JSON.parse(inputs.find((input) => input.checked)?.value ?? "null");
}

/**
 * The rules that the form now holds, always a set that the server accepts.
 * It also shuts the controls that no longer apply, and explains each choice.
 * @param {HTMLElement} form
 * @returns {Rules}
 */
function settleRules(form) {
  /** @type {Record<string, unknown>} */
  const rules = {};
  for (const { key, standard, inputs } of rulesIn(form)) {
    const value = valueIn(inputs) ?? standard;
    if (value !== standard) rules[key] = value;
  }
  for (const { row, key, inputs } of rulesIn(form)) {
    const shut = Boolean(SHUT_BY[key]?.(rules));
    if (shut) delete rules[key];
    for (const input of inputs) {
      input.disabled = shut;
      if (shut) input.checked = false;
      const { sentence } = input.dataset;
      if (sentence && input.checked) find(".soft", row).textContent = sentence;
    }
  }
  return rules;
}

/**
 * @param {HTMLElement} form
 * @param {Rules} rules
 */
function fillRules(form, rules) {
  for (const { key, standard, inputs } of rulesIn(form)) {
    const value = rules[key] ?? standard;
    for (const input of inputs) {
      if (input.type === "text") input.value = String(value ?? "");
      else if (input.type === "checkbox") input.checked = value === true;
      else input.checked = input.value === JSON.stringify(value);
    }
  }
}

/**
 * Say what is wrong with each number that was typed.
 * @param {HTMLElement} form
 * @returns {HTMLInputElement | undefined} the first that is wrong
 */
function checkNumbers(form) {
  const wrong = [];
  for (const { row, inputs } of rulesIn(form)) {
    const [input] = inputs;
    if (input.type !== "text") continue;
    const isWrong = !input.disabled && Number.isNaN(numberIn(input));
    row.classList.toggle("wrong", isWrong);
    input.setAttribute("aria-invalid", String(isWrong));
    if (isWrong) wrong.push(input);
  }
  return wrong[0];
}
