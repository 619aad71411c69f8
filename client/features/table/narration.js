/** Tells each beat of the show to a screen reader. */

import { t } from "../../lib/i18n.js";
import { cardList, playPhrase, takerPhrase } from "../../lib/phrases.js";
import { seatName } from "../../lib/seat-names.js";
import { queueAnnouncement } from "./announcer.js";
import { openTrick, playsItself, takenTricks } from "./scene.js";

/** @import { Beat } from "./scene.js" */
/** @import { View } from "../../lib/api-types.js" */

/**
 * @param {Beat} beat
 * @param {View} view
 */
export function narrate(beat, view) {
  for (const sentence of sentencesOf(beat, view)) if (sentence) queueAnnouncement(sentence);
}

/**
 * @param {Beat} beat
 * @param {View} view
 */
function sentencesOf({ name, scene }, view) {
  const { story, played } = scene;
  const players = view.seats.length;
  if (name === "deal") {
    const number = t("Hand {n} is dealt.", { n: story.number });
    return [number, story.pass === "none" && t("No passing in this hand.")];
  }
  if (name === "give") return [t("You passed: {cards}.", { cards: cardList(story.passed) })];
  if (name === "receive" && view.pass_from !== null && story.received.length > 0) {
    const from = seatName(view, view.pass_from);
    return [t("From {name}: {cards}.", { name: from, cards: cardList(story.received) })];
  }
  if (playsItself({ ...scene, played: played - 1 })) {
    const isFirst = name === "play" && played - 1 === story.selfPlayedFrom;
    return [isFirst && t("Nothing can change the score, so the rest plays itself.")];
  }
  if (name === "play") return [playPhrase(view, openTrick(scene, players).slice(-1)[0])];
  if (name === "break") return [t("Hearts are broken.")];
  if (name === "gather") return [takerPhrase(view, takenTricks(scene, players).slice(-1)[0])];
  return [];
}
