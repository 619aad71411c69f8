/** The table's page: finds my place at the table, and shows the waiting room or the game. */

import { api } from "../../lib/api.js";
import { afterPaint, el, fill, find } from "../../lib/dom.js";
import { explain } from "../../lib/errors.js";
import { t } from "../../lib/i18n.js";
import { serverTransport } from "../../transport/server.js";
import { connect, onMessage } from "./connection.js";
import { drawNotice } from "./notice.js";
import { noteLostModule, reloadIfNeeded } from "./reloading.js";
import { loadPanels, setUpScreen } from "./screen.js";
import { state, update, watchAlways } from "./state.js";

/** @import { View } from "../../lib/api-types.js" */

/**
 * The add-ons (see add-ons.js). Each is loaded at the first view for which `wanted` holds.
 * @type {{wanted: (view: View) => boolean, load: () => Promise<unknown>}[]}
 */
const ADD_ONS = [
  { wanted: (view) => view.lesson !== null, load: () => import("../lessons/guide.js") },
  { wanted: (view) => view.lesson === null, load: () => import("../reviews/at-table.js") },
  { wanted: (view) => view.kind === "rated", load: () => import("../ratings/at-table.js") },
  { wanted: (view) => view.kind === "daily", load: () => import("../daily/at-table.js") },
  {
    wanted: (view) => view.kind === "tournament",
    load: () => import("../tournaments/at-table.js"),
  },
  { wanted: hasCompany, load: () => import("../chat/at-table.js") },
  { wanted: () => true, load: () => import("../site/at-table.js") },
  { wanted: () => true, load: loadAnnouncement },
  { wanted: (view) => view.kind === "solo", load: () => import("../device-games/at-table.js") },
];

function loadAnnouncement() {
  return import("../moderation/at-table.js");
}

/** @param {View} view */
function hasCompany({ seat, seats }) {
  return seat !== null && seats.some(({ kind }, at) => kind === "person" && at !== seat);
}

const room = find("#room");
const loadRoom = () => import("../waiting-room/room.js");
let hasNotes = false;

/** @param {string} tableId */
function sitDown(tableId) {
  connect(serverTransport(tableId), () => standOutside(tableId));
}

/** @param {string} tableId */
async function standOutside(tableId) {
  update({ view: null, scene: null, move: null, connected: true });
  find("#game").hidden = true;
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  (await loadRoom()).showInvitation(room, tableId, () => sitDown(tableId));
  loadAnnouncement();
}

/** @param {View} view */
async function showView(view) {
  if (view.phase === "waiting") {
    const { drawWaitingRoom } = await loadRoom();
    if (state.view === view) drawWaitingRoom(room, view);
    loadAnnouncement();
    return;
  }
  fill(room);
  // After the next paint, so that nothing competes with the first sight of the cards.
  afterPaint(() => loadExtras(view));
  hasNotes ||= view.seat === null || view.askers.length > 0 || view.seats.some((s) => s.missing);
  if (hasNotes) (await loadRoom()).drawNotes(view);
}

/** @param {View} view */
function loadExtras(view) {
  loadPanels();
  for (const { wanted, load } of ADD_ONS) if (wanted(view)) load();
}

/** @param {unknown} error */
function apologise(error) {
  update({ view: null, scene: null, move: null });
  find("#game").hidden = true;
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  const home = el("a", { class: "button primary", href: "/" }, t("Front page"));
  fill(room, el("main", { class: "opening" }, el("p", { role: "alert" }, explain(error)), home));
}

async function openTable() {
  const { lesson } = room.dataset;
  // This moves the page's address to the lesson's table, so that a reload comes back to it.
  if (lesson) await (await import("../lessons/deals.js")).startLesson(lesson);
  const [, place, id] = location.pathname.split("/");
  if (place !== "d") return sitDown(lesson ? id : await findTable());
  const { deviceTransport } = await import("../../transport/device.js");
  connect(await deviceTransport(), apologise);
}

async function findTable() {
  const { table } = room.dataset;
  if (table && location.hash.startsWith("#seat=")) await (await loadRoom()).claimSeat(table);
  if (table && location.hash === "#ask") await (await loadRoom()).askByLink(table);
  // A socket cannot make a guest, and a first-time visitor who came to watch is none yet.
  if (new URLSearchParams(location.search).has("watch")) await api("GET", "/api/me");
  return table ?? "";
}

setUpScreen();
watchAlways(drawNotice);
onMessage("view", showView);
onMessage("ping", reloadIfNeeded);
addEventListener("unhandledrejection", noteLostModule);
openTable().catch(apologise);
