import "./join.page.js";
import { find } from "../../lib/dom.js";
import { rulesName } from "../../lib/house-rules.js";
import * as settings from "../../lib/settings.js";
import { chosenLevels, chosenRules, describeLevels, offerTable } from "./choice.js";
import { showMyGames } from "./my-games.js";

const levelChoice = find("#level");

function showChoice() {
  const levels = new Set(chosenLevels());
  const mixed = levels.size > 1;
  for (const input of levelChoice.querySelectorAll("input")) {
    input.checked = !mixed && [...levels].some((level) => level === input.value);
  }
  const name = rulesName(chosenRules());
  find("#choice").textContent = mixed ? `${name} · ${describeLevels()}` : name;
}

function refresh() {
  showChoice();
  showMyGames(find("#my-games"));
}

levelChoice.addEventListener("change", (event) => {
  settings.set("bots", [/** @type {HTMLInputElement} */ (event.target).value]);
});
settings.subscribe("bots", showChoice);
settings.subscribe("rules", showChoice);
// Back from a table, the browser shows this page as it was left.
addEventListener("pageshow", (event) => event.persisted && refresh());
refresh();
offerTable();
