/** How long each beat of the show waits, and how long a card takes to fly. */

import { preference } from "./preferences.js";
import { playsItself } from "./scene.js";

/** @import { Beat, BeatName } from "./scene.js" */

/** @type {Record<string, number>} */
const SPEEDS = { slow: 1.6, normal: 1, fast: 0.5, none: 0 };
/**
 * At normal speed, the milliseconds for which each beat is left in view.
 * @type {Record<BeatName, number>}
 */
const LINGER = {
  cut: 400,
  deal: 950,
  give: 700,
  receive: 1400,
  play: 500,
  break: 500,
  gather: 520,
  score: 0,
};
const FULL_TRICK_REST = 1050;
const HURRY = 0.3;
/** With more plays than this still to show, the show hurries to catch up. */
const FAR_BEHIND = 10;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * A time at normal speed, at this player's speed.
 * @param {number} milliseconds
 */
export function paced(milliseconds) {
  return document.hidden ? 0 : milliseconds * (SPEEDS[preference("speed")] ?? 1);
}

/** Whether things may move. Reduced motion keeps the pauses, which make play easy to follow. */
export function isAnimated() {
  return paced(1) > 0 && !reducedMotion.matches;
}

/**
 * @param {Beat} beat
 * @returns {number} 1, or less while the show hurries.
 */
export function haste({ scene }) {
  const isBehind = !scene.story.ended && scene.story.plays.length - scene.played > FAR_BEHIND;
  return isBehind || playsItself({ ...scene, played: scene.played - 1 }) ? HURRY : 1;
}

/**
 * @param {BeatName} last
 * @param {Beat} beat
 */
export function pauseBetween(last, beat) {
  if (["cut", "deal", "break"].includes(beat.name)) return 0;
  if (beat.name === "score") return paced(LINGER.gather);
  return paced(beat.name === "gather" ? FULL_TRICK_REST : LINGER[last]) * haste(beat);
}
