/** Puts the game on the screen: joins each drawing module to the state, and each input to it. */

import { drawHand, focusHand } from "../../board/hand.js";
import { listenToPointers } from "../../board/pointer.js";
import { drawSeats } from "../../board/seats.js";
import { drawHearts, drawLastTrick, drawTrick } from "../../board/trick.js";
import { find } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { ICONS } from "../../lib/icons.js";
import { subscribe } from "../../lib/settings.js";
import { addShortcut } from "./add-ons.js";
import { callToTurn } from "./alerts.js";
import { addTool, drawBar } from "./bar.js";
import { passChosenCards, playAutomatically } from "./choosing.js";
import { advance } from "./director.js";
import { pressKey } from "./keyboard.js";
import { isAnimated } from "./pace.js";
import { drawPassing, drawPrompt } from "./prompt.js";
import { allowSound } from "./sounds.js";
import { currentGame, update, watch } from "./state.js";
import { drawTimer } from "./turn-timer.js";

/** @import { Game } from "./state.js" */

const board = find("#game");

/** Scores, dialogs and settings are not needed for the first card, so they come after it. */
export const loadPanels = () => import("./panels/panels.js");

export function setUpBoard() {
  const drawers = [drawFrame, drawBar, drawSeats, drawTimer, drawTrick, drawHearts, drawLastTrick];
  for (const draw of [...drawers, drawPrompt, drawPassing, drawHand]) watch(draw);
  watch(playAutomatically);
  watch(callToTurn);

  listenToPointers();
  addEventListener("keydown", pressKey);
  addEventListener("click", allowSound, { capture: true });
  find("#pass").addEventListener("click", () => {
    focusHand();
    passChosenCards();
  });
  offerPanels();

  for (const name of ["speed", "sort"]) subscribe(name, refresh);
  document.addEventListener("visibilitychange", refresh);
}

function refresh() {
  update({});
  advance();
}

function offerPanels() {
  /** @param {keyof typeof import("./panels/panels.js")} name */
  const opener = (name) => async () => {
    const panels = await loadPanels();
    const game = currentGame();
    if (game) panels[name](game);
  };
  addTool({ label: t("Menu"), icon: ICONS.menu, onClick: opener("openMenu") }, find("#menu"));
  const scores = { label: t("Score sheet"), icon: ICONS.scores, onClick: opener("openScoreSheet") };
  addTool(scores, find("#scores"));
  find("#last-trick").addEventListener("click", opener("openLastTrick"));
  addShortcut("L", t("Last trick"), opener("openLastTrick"));
  addShortcut("V", t("My pass"), opener("openMyPass"));
  addShortcut("B", t("Score sheet"), opener("openScoreSheet"));
  addShortcut("R", t("This table’s rules"), opener("openRules"));
  addShortcut("M", t("Menu"), opener("openMenu"));
  addShortcut("?", t("Keyboard shortcuts"), opener("openShortcuts"));
}

/** @param {Game} game */
function drawFrame({ view, scene, guided, highlighted }) {
  board.hidden = false;
  board.classList.toggle("still", !isAnimated());
  board.classList.toggle("guided", guided && highlighted.length > 0);
  board.classList.toggle("watching", view.seat === null);
  Object.assign(board.dataset, { players: view.seats.length, stage: scene.stage });
}
