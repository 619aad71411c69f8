/** What is asked of me now: the line above my cards, and the pass in the middle of the table. */

import { placeOf } from "../../board/places.js";
import { cardName } from "../../lib/card-names.js";
import { el, find } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { takerPhrase } from "../../lib/phrases.js";
import { redraw } from "../../lib/redraw.js";
import { seatName } from "../../lib/seat-names.js";
import { PASS_SIZE } from "./choosing.js";
import { passPhrase, turnAdvice } from "./phrases.js";
import { playsItself, takenTricks, turnIn } from "./scene.js";
import { namesOf } from "./sides.js";
import { myDecision } from "./state.js";

/** @import { Game } from "./state.js" */

const prompt = find("#prompt");
const passing = find("#passing");
const passButton = find("#pass");

/** @param {Game} game */
export function drawPrompt(game) {
  const isMine = myDecision(game) !== null;
  const [headline, detail] = game.objection ? [game.objection] : promptLines(game, isMine);
  prompt.dataset.tone = game.objection ? "objection" : isMine ? "mine" : "calm";
  prompt.classList.toggle("reply", Boolean(game.objection) || awaitsSecondTap(game));
  redraw(prompt, [headline, detail], () => [
    headline && el("strong", {}, headline),
    " ",
    detail && el("span", {}, detail),
  ]);
}

/** @param {Game} game */
function awaitsSecondTap(game) {
  const { view, scene, raised } = game;
  return scene.stage === "playing" && myDecision(game) !== null && view.legal.includes(raised[0]);
}

/**
 * @param {Game} game
 * @param {boolean} isMine
 * @returns {(string | null)[]} A headline and its detail.
 */
function promptLines(game, isMine) {
  const { view, scene, premove } = game;
  if (scene.stage === "scored") return [];
  if (scene.stage === "choosing" && isMine) return [passPhrase(scene.story.pass)];
  if (scene.stage !== "playing") {
    const slow = view.has_passed.flatMap((has, seat) => (has || seat === view.seat ? [] : seat));
    const isWaiting = view.phase === "passing" && slow.length > 0;
    return [
      null,
      isWaiting ? t("Waiting for {names} to pass.", { names: namesOf(view, slow) }) : null,
    ];
  }
  if (isMine) {
    const detail = awaitsSecondTap(game) ? t("Tap it again to play it.") : turnAdvice(game);
    return [t("Your turn."), detail];
  }
  if (playsItself(scene))
    return [null, t("Nothing can change the score, so the rest plays itself.")];
  if (premove) return [null, t("Next you will play the {card}.", { card: cardName(premove) })];
  return [null, othersLine(game)];
}

/** @param {Game} game */
function othersLine({ view, scene }) {
  const players = view.seats.length;
  const turn = turnIn(scene, players);
  if (turn === null) {
    const resting = takenTricks({ ...scene, gathered: scene.gathered + 1 }, players)[
      scene.gathered
    ];
    return resting ? takerPhrase(view, resting) : null;
  }
  if (scene.played === 0 && scene.story.pass === "none") return passPhrase("none");
  if (scene.played === 0 && view.pass_from !== null) {
    return t("The marked cards came from {name}.", { name: seatName(view, view.pass_from) });
  }
  return turn === view.seat ? null : t("{name} is to play.", { name: seatName(view, turn) });
}

/** @param {Game} game */
export function drawPassing(game) {
  const { view, scene, raised } = game;
  passing.hidden = scene.stage !== "choosing" || !myDecision(game);
  if (passing.hidden || view.pass_to === null) return;
  passing.dataset.towards = placeOf(view.pass_to, view.seat ?? 0, view.seats.length);
  passing.dataset.chosen = `${raised.length}`;
  const label = t("Pass to {name}", { name: seatName(view, view.pass_to) });
  redraw(passButton, label, () => label);
  passButton.ariaDisabled = `${raised.length < PASS_SIZE}`;
}
