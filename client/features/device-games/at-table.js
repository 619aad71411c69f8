/** The add-on for a game against bots alone: where the next one runs, and what keeps this one. */

import { api } from "../../lib/api.js";
import { actionButton } from "../../lib/controls.js";
import { confirmDialog, toast } from "../../lib/dialog.js";
import { el, find } from "../../lib/dom.js";
import { explain } from "../../lib/errors.js";
import { t } from "../../lib/i18n.js";
import { worksOffline } from "../../lib/offline.js";
import { get, set } from "../../lib/settings.js";
import { catchUpLater } from "../../transport/catch-up-later.js";
import { newGameAddress, startsOnDevice } from "../../transport/device-games.js";
import { giveEntropy } from "../../transport/entropy.js";
import { inTime } from "../../transport/patience.js";
import { onNews } from "../../transport/saved-games.js";
import { termsOf } from "../../transport/terms.js";
import { onView, transport } from "../table/add-ons.js";
import { playAgainThrough } from "../table/rematch.js";
import { state, watchAlways } from "../table/state.js";

/** @import { Terms } from "../../transport/device-games.js" */

/** A connection that is lost for longer than this is more than a change of masts. */
const LOST_MS = 8000;

/** @param {Terms} terms */
async function startOnServer(terms) {
  const { id, commitment } = await inTime(api("POST", "/api/tables", { ...terms, wait: true }));
  await giveEntropy(id, commitment, 1);
  await api("POST", `/api/tables/${id}/start`);
  return `/t/${id}`;
}

/**
 * @param {Terms} terms
 * @returns {Promise<string | null>} Null if the player would rather wait for the server.
 */
async function startOnServerOrOfferHere(terms) {
  try {
    return await startOnServer(terms);
  } catch (error) {
    if (/** @type {{code?: string}} */ (error).code !== "offline") throw error;
    const text = t("You have chosen to keep your games on the server, which cannot be reached.");
    const agrees = await confirmDialog(t("No connection"), text, t("Play on this device"));
    return agrees ? newGameAddress(terms) : null;
  }
}

async function nextGame() {
  const { view } = state;
  if (view?.kind !== "solo") return transport.playAgain();
  const terms = termsOf(view);
  const isWantedHere = startsOnDevice(terms.bots);
  if (transport.device) {
    return isWantedHere ? transport.playAgain() : startOnServerOrOfferHere(terms);
  }
  // A game on the device has no timer and no watchers.
  const { timer, watchers } = view.settings;
  const isPlain = !timer && !watchers && !view.next_table;
  const movesHere = isWantedHere && isPlain && (await worksOffline());
  return movesHere ? newGameAddress(terms) : transport.playAgain();
}

function offerGameMeanwhile() {
  const offer = find("#notices").appendChild(el("div", { class: "meanwhile", role: "status" }));
  let timer = 0;
  async function show() {
    const { view } = state;
    if (!view || !(await worksOffline()) || !timer) return;
    const { rules, bots } = termsOf(view);
    const terms = { rules, bots: bots.map((level) => (level === "expert" ? "hard" : level)) };
    const label = bots.includes("expert")
      ? t("Play Hard bots offline meanwhile")
      : t("Play offline meanwhile");
    const start = async () => location.assign(newGameAddress(terms));
    offer.replaceChildren(actionButton(label, start, "small"));
  }
  function follow() {
    if (!state.connected && state.view?.kind === "solo") {
      timer ||= setTimeout(show, LOST_MS);
    } else if (timer) {
      clearTimeout(timer);
      timer = 0;
      offer.replaceChildren();
    }
  }
  watchAlways(follow);
  follow();
}

/** Firefox asks the player, so this waits until there is a game worth keeping. */
async function askToPersist() {
  const isGranted = await navigator.storage?.persist().catch(() => false);
  if (isGranted || get("toldOfEviction", false) || !transport.device?.isStored) return;
  set("toldOfEviction", true);
  toast(t("Your game is saved, but this browser may clear it if space runs short."));
}

/** @param {{isStored: boolean}} device */
function watchStorage(device) {
  let wasStored = true;
  const firstSeq = state.view?.seq;
  let hasAsked = false;
  onView(({ seq }) => {
    if (wasStored && !device.isStored) {
      toast(t("Storage is full or blocked. Play on, but keep this page open."));
    }
    wasStored = device.isStored;
    if (hasAsked || seq === firstSeq) return;
    hasAsked = true;
    askToPersist();
  });
  addEventListener("beforeunload", (event) => {
    if (!device.isStored && state.view && state.view.phase !== "over") event.preventDefault();
  });
  let isRefusalTold = false;
  onNews((news) => {
    if (news.what !== "refused" || news.id !== state.view?.id || isRefusalTold) return;
    isRefusalTold = true;
    toast(explain({ code: "game_refused" }));
  });
}

playAgainThrough(nextGame);
if (transport.device) watchStorage(transport.device);
else {
  offerGameMeanwhile();
  catchUpLater();
}
