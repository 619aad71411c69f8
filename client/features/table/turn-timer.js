/** The seconds left at a table with a turn timer, on the seats that it runs for. */

import { el, find } from "../../lib/dom.js";
import { tn } from "../../lib/i18n.js";
import { announce } from "./announcer.js";
import { seatElement } from "./board.js";
import { vibrate } from "./sounds.js";
import { currentGame } from "./state.js";

/** @import { Game } from "./state.js" */

const URGENT_SECONDS = 5;

let nextTick = 0;
/** @type {number | null} */
let warnedOf = null;

/**
 * In milliseconds, or null at a table with no timer running.
 * @param {Game} game
 */
export function timeLeft({ view, clockOffset }) {
  return view.deadline === null ? null : Math.max(view.deadline - clockOffset - Date.now(), 0);
}

/** @param {Game} game */
export function drawTimer(game) {
  const { view } = game;
  const { deadline, settings } = view;
  clearTimeout(nextTick);
  const left = timeLeft(game) ?? 0;
  // The server allows extra time for the show, which is no part of the count.
  const seconds = Math.min(Math.ceil(left / 1000), settings.timer ?? 0);

  view.seats.forEach(({ kind, away, missing }, seat) => {
    const element = seatElement(seat);
    const isDue = view.phase === "passing" ? !view.has_passed[seat] : view.turn === seat;
    let timer = /** @type {HTMLElement | null} */ (element?.querySelector(".timer"));
    if (!element || deadline === null || !isDue || kind !== "person" || away || missing) {
      timer?.remove();
      return;
    }
    timer ??= find(".portrait", element).appendChild(el("span", { class: "timer" }));
    timer.textContent = `${seconds}`;
    timer.classList.toggle("urgent", seconds <= URGENT_SECONDS);
    timer.style.setProperty("--left", `${seconds / (settings.timer ?? 1)}`);
  });

  if (left === 0) return;
  nextTick = setTimeout(() => currentGame() && drawTimer(game), left % 1000 || 1000);
  if (view.decision && seconds <= URGENT_SECONDS && warnedOf !== deadline) {
    warnedOf = deadline;
    announce(tn("{n} second left.", "{n} seconds left.", seconds));
    vibrate();
  }
}
