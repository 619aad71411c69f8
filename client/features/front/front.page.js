import "./join.page.js";
import { find } from "../../lib/dom.js";
import { rulesName } from "../../lib/house-rules.js";
import { worksOffline } from "../../lib/offline.js";
import * as settings from "../../lib/settings.js";
import { showToday } from "../daily/on-front.js";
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
  showToday();
  showMyGames(find("#my-games"));
}

/**
 * The link is idle while a game is being made, so the table's files come then and not after.
 * Not by <link rel="prefetch">, which Safari ignores and which would slow this page's own files.
 */
function prefetchTable() {
  for (const file of find("#play").dataset.prefetch?.split(" ") ?? []) {
    fetch(file, { priority: "low" })
      .then((response) => response.blob())
      .catch(() => {}); // The table asks for it again.
  }
}

levelChoice.addEventListener("change", (event) => {
  settings.set("bots", [/** @type {HTMLInputElement} */ (event.target).value]);
});
settings.subscribe("bots", showChoice);
settings.subscribe("rules", showChoice);
// Back from a table, the browser shows this page as it was left.
addEventListener("pageshow", (event) => event.persisted && refresh());
addEventListener("begum:connection", () => showMyGames(find("#my-games")));
refresh();
offerTable();
worksOffline().then((hasTable) => hasTable || prefetchTable());
