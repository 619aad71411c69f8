// The lobby: the queue, tables with free seats, tournaments, and games to watch.
import "../site/site.page.js";
import { api } from "../../lib/api.js";
import { whileBusy } from "../../lib/controls.js";
import { el, fill, find, setAttribute } from "../../lib/dom.js";
import { inALine, showTrouble } from "../../lib/format.js";
import { ruleDifferences, rulesName } from "../../lib/house-rules.js";
import { listOf, t, tn } from "../../lib/i18n.js";
import { ICONS, icon } from "../../lib/icons.js";
import { initialOf, seatName } from "../../lib/seat-names.js";
import { chosenLevels, chosenRules } from "../front/choice.js";
import { setUpQueue, showWaiting } from "../matchmaking/queue.js";
import { drawListings } from "../tournaments/listing.js";

/** @import { Lobby, LobbyTable } from "../../lib/api-types.js" */

const POLL_MS = 3000;

async function refresh() {
  /** @type {Lobby} */
  const { waiting, open, playing, tournaments } = await api("GET", "/api/lobby");
  showWaiting(waiting);
  drawListings(find("#tournaments"), tournaments);
  drawTables(find("#open"), [...open, ...playing.filter(hasSeatFromNextDeal)]);
  drawTables(
    find("#playing"),
    playing.filter((table) => !hasSeatFromNextDeal(table)),
  );
}

/** @param {LobbyTable} table */
function hasSeatFromNextDeal({ drop_in, seat, seats }) {
  return drop_in && seat === null && seats.some(({ kind }) => kind === "bot");
}

/** @param {LobbyTable} table */
function wayIn(table) {
  const href = `/t/${table.id}`;
  if (table.seat !== null) return { href, label: t("Return") };
  if (hasSeatFromNextDeal(table)) return { href: `${href}#ask`, label: t("Join"), isSeat: true };
  if (table.free > 0) return { href, label: t("Join"), isSeat: true };
  return { href: `${href}?watch`, label: t("Watch") };
}

/**
 * Rows stay in place from one look to the next, so that focus and a finger's aim survive.
 * @param {HTMLElement} section
 * @param {LobbyTable[]} tables
 */
function drawTables(section, tables) {
  const list = find("ul", section);
  const rows = new Map([...list.querySelectorAll("li")].map((row) => [row.dataset.id, row]));
  for (const table of tables) {
    const link = el("a", { class: "panel lobby-table" });
    const row = rows.get(table.id) ?? list.appendChild(el("li", { "data-id": table.id }, link));
    rows.delete(table.id);
    const facts = JSON.stringify(table);
    if (row.dataset.facts !== facts) fill(find("a", row), describe(table));
    setAttribute(find("a", row), "href", wayIn(table).href);
    row.dataset.facts = facts;
  }
  for (const gone of rows.values()) gone.remove();
  list.hidden = tables.length === 0;
  find(".empty", section).hidden = tables.length > 0;
}

/** @param {LobbyTable} table */
function describe(table) {
  const { seats, rules, free, rated } = table;
  const bots = seats.filter(({ kind }) => kind === "bot").length;
  const names = [...seats.keys()]
    .filter((seat) => seats[seat].kind === "person")
    .map((seat) => seatName(table, seat));
  if (bots > 0) names.push(tn("{n} bot", "{n} bots", bots));
  const facts = [
    rulesName(rules),
    rated && t("Rated"),
    free > 0 && tn("{n} free seat", "{n} free seats", free),
    hasSeatFromNextDeal(table) && t("A seat from the next deal"),
  ];
  const roundels = seats.map(({ kind, name }, seat) =>
    el(
      "i",
      { class: "roundel", "data-kind": kind },
      kind === "person" ? initialOf(name ?? `${seat + 1}`) : kind === "bot" && icon(ICONS.bot),
    ),
  );
  const { label, isSeat } = wayIn(table);
  return [
    el("span", { class: "roundels", "aria-hidden": true }, roundels),
    el("strong", {}, listOf(names)),
    el("span", { class: "facts" }, inALine(facts)),
    el("span", { class: "soft rules-line" }, ruleDifferences(rules).join(" ")),
    el("span", { class: isSeat ? "button primary small" : "button small" }, label),
  ];
}

async function openTable() {
  const table = { rules: chosenRules(), bots: chosenLevels(), public: true };
  location.assign(`/t/${(await api("POST", "/api/tables", table)).id}`);
}

async function keepLooking() {
  if (!document.hidden) await refresh().then(() => showTrouble(), showTrouble);
  setTimeout(keepLooking, POLL_MS);
}

const opener = find("#open-table");
opener.addEventListener("click", () => whileBusy(opener, openTable));
opener.removeAttribute("disabled");
setUpQueue();
keepLooking();
