/** The lessons' fixed deals. Each is played at a real table, under the real rules. */

import { api } from "../../lib/api.js";
import { worksOffline } from "../../lib/offline.js";
import { newGameAddress, startsOnDevice } from "../../transport/device-games.js";
import { inTime } from "../../transport/patience.js";

/**
 * The learner has seat 0 and passes to the left. `script` is the play that the guide follows.
 * @type {Record<string, {deal: string[], passed: string[], script: string[]}>}
 */
export const DEALS = {
  "first-hand": {
    deal: [
      "9C KC 4D 2H 5H 7H JH AH 3S 6S 8S KS AS",
      "7C TC JC QC 2D 5D TD KD 6H 9H KH 4S JS",
      "5C 6C AC 6D 7D 8D JD AD 4H TH QH 2S 9S",
      "2C 3C 4C 8C 3D 9D QD 3H 8H 5S 7S TS QS",
    ],
    passed: ["AS KS AH", "KH JS QC", "AC AD QH", "2C 4C QS"],
    script: ["2C 7C QC AC", "9D 4D KD 6D", "TD JD 3D QS", "5C 8C 4C TC", "5D 8D AD JH"],
  },
  moon: {
    deal: [
      "3C 5C AC 2D 4D AD JH QH KH AH QS KS AS",
      "2C 7C TC QC KC 6D QD 3H 7H 2S 5S 8S TS",
      "4C 8C JC 3D 7D 8D JD 2H 5H 8H 3S 6S JS",
      "6C 9C 5D 9D TD KD 4H 6H 9H TH 4S 7S 9S",
    ],
    passed: ["3C 2D 4D", "KC QC QD", "JC JD JS", "KD TH 9H"],
    script: ["2C KC 9C 5C", "8D JD AD 2D", "AS 2S 3S 4S", "KS 5S 6S 7S", "QS 8S 2H 9S"],
  },
};

/** @param {string} cards */
export const split = (cards) => cards.split(" ");

/**
 * Opens a table for a lesson, on this device if it can be, and moves the page's address to it.
 * @param {string} lesson
 */
export async function startLesson(lesson) {
  const { deal, passed, script } = DEALS[lesson];
  const practice = {
    record: { pass: "left", deal: deal.map(split), passed: passed.map(split), plays: [] },
    seat: 0,
    bots: "easy",
    lesson,
    script: script.flatMap(split),
    pass_again: true,
  };
  history.replaceState(null, "", await addressFor(practice));
}

/** @param {{bots: string}} practice */
async function addressFor(practice) {
  const canBeHere = await worksOffline();
  if (canBeHere && startsOnDevice([practice.bots])) return newGameAddress({ practice });
  try {
    const request = api("POST", "/api/practice", practice);
    return `/t/${(await (canBeHere ? inTime(request) : request)).id}`;
  } catch (error) {
    if (!canBeHere) throw error;
    return newGameAddress({ practice });
  }
}
