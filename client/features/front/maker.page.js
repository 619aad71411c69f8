// The table maker: a preset, then single rules, then each bot's level. Every change is remembered.
import "../site/site.page.js";
import { segments } from "../../lib/controls.js";
import { fill, find } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { LEVELS, levelName, seatName } from "../../lib/seat-names.js";
import * as settings from "../../lib/settings.js";
import { chosenLevels, chosenRules, describeLevels, offerTable } from "./choice.js";
import { setUpRuleForm } from "./rule-form.js";

/** @import { Rules } from "../../lib/api-types.js" */
/** @import { Level } from "../../lib/seat-names.js" */

const form = find("#maker");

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

/** @param {Rules} rules */
function adoptRules(rules) {
  settings.set("rules", rules);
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

form.addEventListener("submit", (event) => event.preventDefault());
offerTable(setUpRuleForm(form, firstRules(), adoptRules));
