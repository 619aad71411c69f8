/** Runs the show: brings the scene up to the newest view, a beat at a time. */

import { flushAnnouncements } from "./announcer.js";
import { markMoment } from "./effects.js";
import { prepareMotion } from "./motion.js";
import { narrate } from "./narration.js";
import { pauseBetween } from "./pace.js";
import { holdingIn, nextBeat } from "./scene.js";
import { state, update } from "./state.js";

/** @import { Beat, BeatName } from "./scene.js" */
/** @import { View } from "../../lib/api-types.js" */

/** @type {{name: BeatName, at: number}} */
let last = { name: "cut", at: 0 };
let timer = 0;

/** Shows whatever is due now, and comes back by itself for the rest. */
export function advance() {
  clearTimeout(timer);
  const { view } = state;
  if (!view || view.phase === "waiting") return;
  for (let beat = dueBeat(view); beat; beat = dueBeat(view)) {
    const wait = last.at + pauseBetween(last.name, beat) - performance.now();
    if (wait > 0 && !isMyOwn(beat)) {
      // The resting trick can already show who takes it.
      if (beat.name === "gather" && state.scene) {
        update({ scene: { ...state.scene, story: beat.scene.story } });
      }
      timer = setTimeout(advance, wait);
      return;
    }
    perform(beat, view);
  }
  flushAnnouncements();
}

/** Leaves the score of a hand for the next deal. */
export function leaveScore() {
  if (state.scene?.stage !== "scored") return;
  state.scoreSeen = state.scene.story.number;
  advance();
}

/** @param {View} view */
function dueBeat(view) {
  const { scene, move, scoreSeen } = state;
  return nextBeat(scene, view, move, scoreSeen === scene?.story.number);
}

/**
 * My own move never waits.
 * @param {Beat} beat
 */
function isMyOwn({ name, scene }) {
  if (name === "give") return state.move?.pass !== undefined;
  return name === "play" && scene.story.plays[scene.played - 1] === state.move?.play;
}

/**
 * @param {Beat} beat
 * @param {View} view
 */
function perform(beat, view) {
  last = { name: beat.name, at: performance.now() };
  const move = prepareMotion(beat, view);
  const isSameHand = beat.scene.story.number === state.scene?.story.number;
  const holding = isSameHand && beat.name !== "give" ? holdingIn(beat.scene, view) : [];
  narrate(beat, view);
  update({
    scene: beat.scene,
    raised: state.raised.filter((card) => holding.includes(card)),
    premove: state.premove && holding.includes(state.premove) ? state.premove : null,
    objection: beat.name === "cut" ? state.objection : null,
  });
  move();
  markMoment(beat, view);
  if (beat.name === "gather") flushAnnouncements();
}
