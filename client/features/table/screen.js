/** Puts the game on the screen: joins each drawing module to the state, and each input to it. */

import { afterPaint, find } from "../../lib/dom.js";
import { keepFocus } from "../../lib/focus.js";
import { t } from "../../lib/i18n.js";
import { ICONS } from "../../lib/icons.js";
import { subscribe } from "../../lib/settings.js";
import { addShortcut } from "./add-ons.js";
import { callToTurn } from "./alerts.js";
import { addTool, drawBar } from "./bar.js";
import { board, focusHand } from "./board.js";
import { passChosenCards, playAutomatically } from "./choosing.js";
import { drawHearts, drawLastTrick } from "./corners.js";
import { advance } from "./director.js";
import { focusGame, pressKey } from "./keyboard.js";
import { isAnimated } from "./pace.js";
import { pictureOf } from "./picture.js";
import { drawPassing, drawPrompt } from "./prompt.js";
import { savePlace } from "./saved-place.js";
import { allowSound } from "./sounds.js";
import { currentGame, myDecision, update, watch } from "./state.js";
import { drawTimer } from "./turn-timer.js";

/** @import { Game } from "./state.js" */

const frame = find("#game");

/** Scores, dialogs and settings are not needed for the first card, so they come after it. */
export const loadPanels = () => import("./panels/panels.js");

export function setUpScreen() {
  const drawers = [drawFrame, drawBar, drawBoard, drawTimer, drawHearts, drawLastTrick];
  for (const draw of [...drawers, drawPrompt, drawPassing]) watch(draw);
  watch(playAutomatically);
  watch(callToTurn);
  watch(allowPortraits);
  watch(savePlace);
  keepFocus(focusGame);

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

/** @param {Game} game */
function drawBoard(game) {
  board.draw(pictureOf(game));
}

/**
 * Portraits are fetched once my first decision or a score is on the screen, or if I have none.
 * @param {Game} game
 */
function allowPortraits(game) {
  if (frame.classList.contains("with-portraits")) return;
  if (game.view.decision && !myDecision(game) && game.scene.stage !== "scored") return;
  afterPaint(() => frame.classList.add("with-portraits"));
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
  frame.hidden = false;
  frame.classList.toggle("still", !isAnimated());
  frame.classList.toggle("guided", guided && highlighted.length > 0);
  frame.classList.toggle("watching", view.seat === null);
  frame.dataset.stage = scene.stage;
}
