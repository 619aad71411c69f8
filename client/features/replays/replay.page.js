/** The page for replay and review. */

import "../site/site.page.js";
import { mountBoard } from "../../board/board.js";
import { api } from "../../lib/api.js";
import { find } from "../../lib/dom.js";
import { explain } from "../../lib/errors.js";
import { t } from "../../lib/i18n.js";
import { addressOfTable } from "../../transport/device-games.js";
import { followReview } from "../reviews/polling.js";
import { drawReview } from "../reviews/review.js";
import { awaitNextRound } from "../tournaments/going-to-table.js";
import { drawExport, setUpExport } from "./export.js";
import { drawHeading, setUpHeading } from "./heading.js";
import { pictureOnShow } from "./picture.js";
import { fragment, readFragment, source, state, tableId, watch } from "./state.js";
import { drawStepping, setUpStepping } from "./stepping.js";

// Safari refuses more than 100 changes of address in 10 seconds, which a held key can pass.
const ADDRESS_DELAY_MS = 200;
let addressTimer = 0;

function keepAddress() {
  const { hash } = location;
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => {
    if (location.hash === hash) history.replaceState(null, "", fragment());
  }, ADDRESS_DELAY_MS);
}

/** @param {string} text */
function apologise(text) {
  find("#opening p").textContent = text;
  find("#opening a").hidden = false;
}

/** Such a game has a table to go back to only on its own device. */
async function markAsPlayedOnDevice() {
  find("#on-device").hidden = false;
  if (!tableId) return;
  const back = find(".study-head a");
  const address = await addressOfTable(tableId);
  back.setAttribute("href", address ?? "/me");
  if (address) return;
  for (const name of ["title", "aria-label"]) back.setAttribute(name, t("My page"));
}

/** @param {import("../../lib/api-types.js").Hands} answer */
function begin(answer) {
  const { hands, on_device } = answer;
  if (hands.length === 0) return apologise(t("No hand has been finished at this table yet."));
  if (on_device) markAsPlayedOnDevice();
  const board = mountBoard(find("#board"));
  const drawBoard = () => board.draw(pictureOnShow());
  const drawers = [drawHeading, drawBoard, drawStepping, drawReview, drawExport];
  for (const watcher of [...drawers, followReview, keepAddress]) watch(watcher);
  readFragment(hands);
  addEventListener("hashchange", () => readFragment(state.hands));
  setUpHeading();
  setUpStepping();
  setUpExport(answer);
  find("#opening").remove();
  find("#study").hidden = false;
}

api("GET", tableId ? `${source}/hands` : source).then(begin, (error) => apologise(explain(error)));
awaitNextRound();
