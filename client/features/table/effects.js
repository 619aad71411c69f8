/** The sound of each beat, and a flourish for the ones that players talk about. */

import { suitMark } from "../../lib/card.js";
import { el, fill, find } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { haste, isAnimated, paced } from "./pace.js";
import { winnersOf } from "./sides.js";
import { playRustle, playTune } from "./sounds.js";

/** @import { Beat } from "./scene.js" */
/** @import { View } from "../../lib/api-types.js" */

const BANNER_TIME = 1700;
const PETALS = 36;

const banner = find("#banner");
let bannerTimer = 0;

/**
 * @param {Beat} beat
 * @param {View} view
 */
export function markMoment(beat, view) {
  const { name, scene } = beat;
  if (name === "score") return markScore(view);
  if (paced(1) === 0 || haste(beat) < 1) return;
  if (name === "deal") playRustle("deal");
  if (name === "give" || name === "receive" || name === "gather") playRustle("sweep");
  if (name === "play") playRustle("card");

  const isQueen = scene.story.plays[scene.played - 1] === "QS";
  if (name === "play" && isQueen) {
    playTune("queen");
    showBanner("queen", [suitMark("S")], t("The Begum!"));
  } else if (name === "break" && !isQueen) {
    playTune("broken");
    showBanner("broken", [suitMark("H"), suitMark("H")], t("Hearts are broken."));
  }
}

/**
 * @param {string} kind
 * @param {SVGElement[]} marks
 * @param {string} text
 */
function showBanner(kind, marks, text) {
  const emblem = el("span", { class: "emblem" }, marks);
  fill(banner, el("p", { class: `banner ${kind}` }, emblem, text));
  clearTimeout(bannerTimer);
  bannerTimer = setTimeout(() => fill(banner), paced(BANNER_TIME));
}

/** @param {View} view */
function markScore(view) {
  const { phase, previous, seat } = view;
  const isMoon = Boolean(previous?.moon.length);
  const isMyWin = seat !== null && winnersOf(view).includes(seat);
  const isMyMoon = seat !== null && previous?.moon.includes(seat);
  if (isMyWin) playTune("win");
  else if (isMoon) playTune("moon");
  else if (phase === "over") playTune("end");
  if ((isMyWin || isMyMoon) && isAnimated()) showerPetals();
}

/** Marigold and rose, as at any celebration. */
function showerPetals() {
  for (let count = 0; count < PETALS; count++) {
    const petal = el("i", { class: "petal" });
    petal.style.left = `${Math.random() * 100}%`;
    find("#air").append(petal);
    const drift = Math.random() * 30 - 15;
    const fall = petal.animate(
      { transform: `translate(${drift}vw, 110vh) rotate3d(1, 1, 1, ${drift * 60}deg)` },
      { duration: 2200 + Math.random() * 1400, delay: Math.random() * 1200, easing: "ease-in" },
    );
    fall.onfinish = () => petal.remove();
  }
}
