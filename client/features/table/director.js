/** Runs the show: brings the scene up to the newest view, a beat at a time. */

import { flushAnnouncements } from "./announcer.js";
import { markMoment } from "./effects.js";
import { prepareMotion } from "./motion.js";
import { narrate } from "./narration.js";
import { pauseBetween } from "./pace.js";
import { savedPlace } from "./saved-place.js";
import { nextBeat, previousScore, seatOfPlay } from "./scene.js";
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
  if (!state.scene) begin(view);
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

/**
 * Shows the first scene, with what this tab had before it was reloaded.
 * @param {View} view
 */
function begin(view) {
  const { wasAtScore, raised } = savedPlace(view);
  const beat = (wasAtScore && previousScore(view)) || dueBeat(view);
  if (beat) perform(beat, view);
  if (raised.length > 0) update({ raised });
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
 * A card is chosen for one turn. It must not outlive my move, whoever made it, or a step back.
 * @param {Beat} beat
 * @param {View} view
 */
function endsChoice({ name, scene }, view) {
  if (name !== "play") return ["cut", "deal", "give", "score"].includes(name);
  return seatOfPlay(scene.story, scene.played - 1, view.seats.length) === view.seat;
}

/**
 * @param {Beat} beat
 * @param {View} view
 */
function perform(beat, view) {
  last = { name: beat.name, at: performance.now() };
  const move = prepareMotion(beat, view);
  narrate(beat, view);
  update({
    scene: beat.scene,
    ...(endsChoice(beat, view) && { raised: [], premove: null }),
    objection: beat.name === "cut" ? state.objection : null,
  });
  move();
  markMoment(beat, view);
  if (beat.name === "gather") flushAnnouncements();
}
