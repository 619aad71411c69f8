/** The table's page: finds my place at the table, and shows the waiting room or the game. */

import { api } from "../../lib/api.js";
import { el, fill, find } from "../../lib/dom.js";
import { explain } from "../../lib/errors.js";
import { loadAddOns } from "./add-ons.js";
import { connect, disconnect, onMessage } from "./connection.js";
import { drawNotice } from "./notice.js";
import { noteLostModule, reloadIfNeeded } from "./reloading.js";
import { loadPanels, setUpBoard } from "./screen.js";
import { state, update, watchAlways } from "./state.js";

/** @import { View } from "../../lib/types.js" */

const room = find("#room");
const loadRoom = () => import("../waiting-room/room.js");
let hadAskers = false;

/** @param {string} tableId */
function sitDown(tableId) {
  connect(tableId, () => standOutside(tableId));
}

/** @param {string} tableId */
async function standOutside(tableId) {
  disconnect();
  update({ view: null, scene: null, move: null, connected: true });
  find("#game").hidden = true;
  (await loadRoom()).showInvitation(room, tableId, () => sitDown(tableId));
}

/** @param {View} view */
async function showView(view) {
  if (view.phase === "waiting") {
    const { drawWaitingRoom } = await loadRoom();
    if (state.view === view) drawWaitingRoom(room, view);
    return;
  }
  fill(room);
  // After the next paint, so that nothing competes with the first sight of the cards.
  requestAnimationFrame(() => setTimeout(() => loadExtras(view)));
  if (document.hidden) loadExtras(view);
  if (hadAskers || view.askers.length > 0) {
    hadAskers = view.askers.length > 0;
    (await loadRoom()).answerAskers(view);
  }
}

/** @param {View} view */
function loadExtras(view) {
  loadPanels();
  loadAddOns(view);
}

async function findTable() {
  const { table, lesson } = room.dataset;
  if (lesson) return (await import("../lessons/deals.js")).startLesson(lesson);
  if (table && location.hash.startsWith("#seat=")) await (await loadRoom()).claimSeat(table);
  // A socket cannot make a guest, and a first-time visitor who came to watch is none yet.
  if (new URLSearchParams(location.search).has("watch")) await api("GET", "/api/me");
  return table ?? "";
}

setUpBoard();
watchAlways(drawNotice);
onMessage("view", showView);
onMessage("ping", reloadIfNeeded);
addEventListener("unhandledrejection", noteLostModule);
findTable().then(sitDown, (error) => {
  fill(room, el("p", { class: "opening", role: "alert" }, explain(error)));
});
