/**
 * The warning before a blunder. My card moves at once, as ever, and is sent when the coach has
 * looked at it. Only a blunder that is named in time brings it back: all else sends it.
 */

import { openDialog, toast } from "../../lib/dialog.js";
import { el, find } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import {
  announce,
  decisionOnShow,
  makeMove,
  sendMovesThrough,
  showAdvice,
  transport,
  withdrawMove,
} from "../table/add-ons.js";
import { advance } from "../table/director.js";
import { preference } from "../table/preferences.js";
import { currentGame, state, watch } from "../table/state.js";
import { timeLeft } from "../table/turn-timer.js";
import { costInWords, sameCards } from "./costs.js";
import { chosenAndBetter } from "./versus.js";

/** @import { Verdict } from "../../lib/api-types.js" */
/** @import { Move } from "../../transport/transport.js" */
/** @import { Game } from "../table/state.js" */

const PATIENCE_MS = 2000;
/** With less of a turn left than this, there is no time to think again. */
const LEAST_TIME_MS = 8000;
/** A warning that is still unanswered this long before the turn ends lets the move go. */
const LAST_MOMENT_MS = 2500;

/** @type {Move | null} The move that waits for the coach. */
let held = null;
/** @type {Move[]} The moves of this decision that I have been warned of. */
let warnedOf = [];
/** @type {{move: Move, element: HTMLElement, timer: number} | null} */
let onShow = null;
let knowsOfOutage = false;

/** @param {Move} move */
const cardsOf = ({ pass, play = "" }) => pass ?? [play];

export function setUpWarning() {
  sendMovesThrough(check);
  addEventListener("pagehide", release);
  watch(({ view, raised }) => {
    if (!onShow) return;
    const { move } = onShow;
    const stands = view.decision === move.decision && sameCards(raised, cardsOf(move));
    if (!stands || state.move) putAway();
  });
}

/** @param {Move} move */
async function check(move) {
  const game = currentGame();
  if (!game || !isWorthAsking(game, move)) return transport.move(move);
  held = move;
  // Not yet a move, so a game on the device has nothing to save before the card is shown.
  advance();
  const timer = setTimeout(() => held === move && release(), PATIENCE_MS);
  const verdict = await transport.blunder(move).catch(noteOutage);
  clearTimeout(timer);
  if (held !== move) return;
  if (!verdict || state.move !== move) return release();
  held = null;
  warnedOf.push(move);
  withdrawMove(cardsOf(move));
  if (!state.takingBack) warn(move, verdict);
}

/**
 * @param {Game} game
 * @param {Move} move
 */
function isWorthAsking(game, move) {
  const { view, connected } = game;
  warnedOf = warnedOf.filter(({ decision }) => decision === move.decision);
  const isRepeated = warnedOf.some((before) => sameCards(cardsOf(before), cardsOf(move)));
  const hasTime = (timeLeft(game) ?? LEAST_TIME_MS) >= LEAST_TIME_MS;
  const isWanted = preference("warn") && view.may_hint && view.legal.length > 1;
  return isWanted && connected && hasTime && !isRepeated;
}

/**
 * A game on the device goes on without a connection, so nothing else says that warnings stop.
 * @param {{code?: string}} error
 */
function noteOutage({ code }) {
  if (!transport.device || code !== "offline" || knowsOfOutage) return;
  knowsOfOutage = true;
  toast(t("Warnings need a connection."));
}

/** Sends the held move, unless the timer or another tab has made that decision meanwhile. */
function release() {
  if (held && held === state.move) transport.move(held);
  held = null;
}

/**
 * @param {Move} move
 * @param {Verdict} verdict
 */
function warn(move, verdict) {
  const game = currentGame();
  if (!game) return;
  const { decision, pass, play = "" } = move;
  const insist = () => {
    if (decisionOnShow() === decision) makeMove(decision, pass ? { pass } : { play });
  };
  const why = () => openDialog(t("Why?"), chosenAndBetter(verdict, game.view));
  const words = `${t("That looks like a blunder.")} ${costInWords(verdict)}`;
  const anyway = pass ? t("Pass them anyway") : t("Play it anyway");
  const element = el(
    "div",
    { class: "warning" },
    el("p", {}, words),
    el("button", { class: "button small", onclick: why }, t("Why?")),
    el("button", { class: "button small", onclick: insist }, anyway),
  );
  showAdvice(element);
  // The focus went on to a neighbour when the card left, and Enter would play that one.
  if (document.querySelector("#hand .card:focus-visible")) find("#hand .raised").focus();
  announce(words);
  announce(t("Make another choice, or the same one again."));
  const left = timeLeft(game);
  const timer = left === null ? 0 : setTimeout(insist, left - LAST_MOMENT_MS);
  onShow = { move, element, timer };
}

function putAway() {
  clearTimeout(onShow?.timer);
  // A hint may have taken its place.
  if (onShow?.element.isConnected) showAdvice();
  onShow = null;
}
