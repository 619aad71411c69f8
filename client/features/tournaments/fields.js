// What making a tournament and changing it both ask for.
import { segments } from "../../lib/controls.js";
import { el, find } from "../../lib/dom.js";
import { say } from "../../lib/format.js";
import { catalogue, t } from "../../lib/i18n.js";

const MOST = 12; // rounds, and hands in a round
const LONGEST_NAME = 60;

/**
 * @param {string} label
 * @param {number} value
 * @param {number} [least]
 */
export function countField(label, value, least = 1) {
  const counts = Array.from({ length: MOST - least + 1 }, (_, at) => least + at);
  const select = el(
    "select",
    {},
    counts.map((n) => el("option", { selected: n === value }, n)),
  );
  const element = el("label", { class: "field" }, el("span", {}, label), select);
  return { element, value: () => Number(select.value) };
}

/** @param {number} seconds */
export function timerField(seconds) {
  /** @type {[number, string][]} */
  const choices = catalogue.timers.map((n) => [n, t("{n} s", { n })]);
  let chosen = seconds;
  const element = segments(t("Time for each turn"), choices, chosen, (n) => {
    chosen = n;
  });
  return { element, value: () => chosen };
}

/**
 * A field whose value the server may refuse.
 * @param {string} label
 * @param {HTMLInputElement} input with an id
 * @param {string} code of the refusal
 * @param {string} complaint
 */
export function checkedField(label, input, code, complaint) {
  const element = el(
    "div",
    { class: "field" },
    el("label", { for: input.id }, label),
    input,
    el("p", { id: `${input.id}-problem`, class: "problem", role: "alert" }),
  );
  /** @param {boolean} isWrong */
  function mark(isWrong) {
    say(find(".problem", element), isWrong ? complaint : "");
    input.setAttribute("aria-invalid", String(isWrong));
    if (isWrong) input.focus();
  }
  input.setAttribute("aria-describedby", `${input.id}-problem`);
  input.addEventListener("input", () => mark(false));
  return {
    element,
    value: () => input.value,
    complain: () => mark(true),
    /** @param {any} error thrown on unless it is about this field */
    catchOwn(error) {
      if (error.code !== code) throw error;
      mark(true);
    },
  };
}

/** @param {string} value */
export function titleField(value) {
  const input = el("input", {
    id: "title",
    value,
    dir: "auto",
    maxlength: 400,
    autocomplete: "off",
  });
  const complaint = t("A tournament needs a name of 1 to {n} letters.", { n: LONGEST_NAME });
  return checkedField(t("Name of the tournament"), input, "bad_name", complaint);
}
