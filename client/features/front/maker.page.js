// The table maker: a preset, then single rules, then each bot's level. Every change is remembered.
import "../site/site.page.js";
import { segments } from "../../lib/controls.js";
import { el, fill, find } from "../../lib/dom.js";
import { ruleDifferences, sameRules } from "../../lib/house-rules.js";
import { t, tn } from "../../lib/i18n.js";
import { LEVELS, levelName, seatName } from "../../lib/seat-names.js";
import * as settings from "../../lib/settings.js";
import { chosenLevels, chosenRules, describeLevels, offerTable } from "./choice.js";
import { checkNumbers, fillRules, settleRules } from "./rule-form.js";

/** @import { Rules } from "../../lib/api-types.js" */
/** @import { Level } from "../../lib/seat-names.js" */

const form = find("#maker");
const presets = [...find(".presets").querySelectorAll("input")];

/**
 * The rules of a link from the rules page, or else my last choice.
 * @returns {Rules}
 */
function firstRules() {
  const linked = new URLSearchParams(location.search).get("rules");
  history.replaceState(null, "", location.pathname);
  try {
    return JSON.parse(linked ?? "null") ?? chosenRules();
  } catch {
    return chosenRules();
  }
}

function adoptRules() {
  const rules = settleRules(form);
  settings.set("rules", rules);
  for (const preset of presets) preset.checked = sameRules(JSON.parse(preset.value), rules);
  const differences = ruleDifferences(rules);
  const count = differences.length;
  fill(find("#changed"), count ? tn("{n} change", "{n} changes", count) : t("Standard"));
  fill(
    find("#differences"),
    differences.map((sentence) => el("li", {}, sentence)),
  );
  const query = new URLSearchParams({ rules: JSON.stringify(rules) });
  find("#read-rules").setAttribute("href", `/rules?${query}`);
  drawBots(rules);
}

/** @param {Rules} rules */
function drawBots(rules) {
  const levels = chosenLevels();
  const seats = ["person", ...levels].map(() => ({ kind: "bot", name: null }));
  /** @type {[Level, string][]} */
  const choices = LEVELS.map((level) => [level, levelName(level)]);
  const rows = levels.map((level, bot) => {
    const seat = bot + 1;
    const name = seatName({ seat: 0, seats }, seat);
    const title = rules.teams && seat % 2 === 0 ? t("{name}, your partner", { name }) : name;
    return segments(title, choices, level, (chosen) => {
      levels[bot] = chosen;
      settings.set("bots", [...levels]);
      fill(find("#levels"), describeLevels());
    });
  });
  fill(find("#bots"), rows);
  fill(find("#levels"), describeLevels());
}

function numbersAreRight() {
  const wrong = checkNumbers(form);
  if (!wrong) return true;
  find("#house-rules").setAttribute("open", "");
  wrong.focus();
  return false;
}

find(".presets").addEventListener("change", (event) => {
  fillRules(form, JSON.parse(/** @type {HTMLInputElement} */ (event.target).value));
  adoptRules();
  checkNumbers(form);
});
find("#house-rules").addEventListener("input", adoptRules);
// Not while typing: "5" is on its way to "50".
find("#house-rules").addEventListener("change", () => checkNumbers(form));
form.addEventListener("submit", (event) => event.preventDefault());

fillRules(form, firstRules());
adoptRules();
offerTable(numbersAreRight);
