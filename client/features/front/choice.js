// The table that this player likes, remembered from last time, and the two ways to sit at it.
import { api } from "../../lib/api.js";
import { whileBusy } from "../../lib/controls.js";
import { find } from "../../lib/dom.js";
import { listOf } from "../../lib/i18n.js";
import { worksOffline } from "../../lib/offline.js";
import { LEVELS, levelName } from "../../lib/seat-names.js";
import * as settings from "../../lib/settings.js";
import { giveEntropy } from "../../transport/entropy.js";
import { unlessCutOff } from "../site/connection.js";
import { startGame } from "./on-device.js";

/** @import { Rules } from "../../lib/api-types.js" */
/** @import { Level } from "../../lib/seat-names.js" */

const STANDARD_PLAYERS = 4;
const LOADING_MS = 10_000;

/** @returns {Rules} */
export function chosenRules() {
  return settings.get("rules", {});
}

/**
 * A level for each seat but mine. A seat that was never set follows the first.
 * @returns {Level[]}
 */
export function chosenLevels() {
  const saved = settings.get("bots", /** @type {Level[]} */ ([]));
  const length = (chosenRules().players ?? STANDARD_PLAYERS) - 1;
  return Array.from(
    { length },
    (_, bot) => [saved[bot], saved[0]].find((level) => LEVELS.includes(level)) ?? "medium",
  );
}

export function describeLevels() {
  return listOf([...new Set(chosenLevels())].map(levelName));
}

/**
 * Make the page's Play and Invite buttons work.
 * @param {() => boolean} [isReady] may stop them, having said why
 */
export function offerTable(isReady = () => true) {
  for (const [selector, work] of Object.entries({ "#play": playBots, "#friends": inviteFriends })) {
    const button = find(selector);
    button.addEventListener("click", () => isReady() && whileBusy(button, work));
    button.removeAttribute("disabled");
  }
}

/** @returns {Promise<{id: string, commitment: string}>} */
function makeTable() {
  return api("POST", "/api/tables", { rules: chosenRules(), bots: chosenLevels(), wait: true });
}

async function playBots() {
  const terms = { rules: chosenRules(), bots: chosenLevels() };
  const address = await ((await worksOffline())
    ? startGame(terms, startOnServer)
    : startOnServer());
  if (address) await goTo(address);
}

async function startOnServer() {
  const { id, commitment } = await makeTable();
  await giveEntropy(id, commitment, 1);
  await api("POST", `/api/tables/${id}/start`);
  return `/t/${id}`;
}

async function inviteFriends() {
  await goTo(`/t/${(await unlessCutOff(makeTable())).id}`);
}

/**
 * Keeps its button busy while the table loads, so that a second tap makes no second table.
 * @param {string} address
 */
function goTo(address) {
  location.assign(address);
  return new Promise((resolve) => {
    addEventListener("pageshow", resolve, { once: true });
    setTimeout(resolve, LOADING_MS); // The player may have stopped the load.
  });
}
