// Once a card can be played, has the site kept for offline use, with this game on its front page.
import { afterPaint } from "../../lib/dom.js";
import {
  keepForOffline,
  readNote,
  startWorkerSoon,
  worksOffline,
  writeNote,
} from "../../lib/offline.js";
import { state, watchAlways } from "../table/state.js";

/** @import { UnfinishedGame, View } from "../../lib/api-types.js" */

const AGAIN_MS = 30_000;
let isKeeping = false;
/** @type {View | null} */
let noted = null;

/** A download that the connection broke goes on from where it stopped. */
async function keep() {
  if (await worksOffline()) return;
  keepForOffline();
  setTimeout(keep, AGAIN_MS);
}

/** @param {View} view */
function noteServerGame(view) {
  const { id, kind, belongs_to, phase, rules, number, seat, totals, seats, left } = view;
  /** @type {UnfinishedGame[]} */
  const games = readNote("server-games") ?? [];
  const others = games.filter((game) => game.id !== id);
  const isMine = seat !== null && !left.includes(seat) && phase !== "over";
  const updated = Date.now() / 1000;
  const game = {
    id,
    kind,
    belongs_to,
    phase,
    rules,
    number,
    seat,
    totals,
    seats,
    my_turn: false,
    updated,
  };
  writeNote("server-games", isMine ? [game, ...others] : others);
}

function look() {
  const { view } = state;
  if (!view) return;
  if (!isKeeping && document.querySelector("#hand .playable")) {
    isKeeping = true;
    afterPaint(keep);
  }
  const isNews = view.phase !== noted?.phase || view.number !== noted.number;
  if (isNews && location.pathname.startsWith("/t/")) noteServerGame(view);
  noted = view;
}

if (navigator.serviceWorker) {
  watchAlways(look);
  look();
  // The notification of my turn needs the worker, and a watcher its "No connection" page.
  startWorkerSoon();
}
