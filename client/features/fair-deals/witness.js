/** What this browser saw of each hand, so that a record is not taken on the server's word. */

import { givenEntropy } from "../../transport/entropy.js";

/** @import { View } from "../../lib/api-types.js" */

const KEY = "begum.seen";
const GIVEN_PREFIX = "begum.deals.";
const HANDS_KEPT = 300;

/**
 * @typedef {object} Seen
 * @property {string} table
 * @property {number} number
 * @property {string} commitment
 * @property {number} seat
 * @property {number} people How many people sat at the table.
 * @property {string} dealt The cards dealt to me that I still had at first sight.
 * @property {string} [plays]
 *
 * @typedef {{commitment: string, value: string, taken?: boolean}} Given
 * @typedef {{given: Given[], seen: Seen | undefined}} Testimony
 */

/** @returns {Seen[]} */
function allSeen() {
  try {
    return [...JSON.parse(localStorage.getItem(KEY) ?? "[]")];
  } catch {
    return [];
  }
}

/** These notes name my tables and my cards, so they go with the rest of my data. */
export function forgetDeals() {
  try {
    for (const key of Object.keys(localStorage)) {
      if (key === KEY || key.startsWith(GIVEN_PREFIX)) localStorage.removeItem(key);
    }
  } catch {
    // Storage is blocked, and so has none.
  }
}

let lastNoted = "";

/**
 * Notes my cards at the first sight of a hand, and all the plays at its end.
 * @param {View} view
 */
export function witness(view) {
  const { id, number, seat, commitment, previous } = view;
  const news = `${id} ${number} ${previous?.number}`;
  if (seat === null || news === lastNoted) return;
  lastNoted = news;
  const hands = allSeen();
  /** @param {number} wanted */
  const noted = (wanted) => hands.find((hand) => hand.table === id && hand.number === wanted);
  if (commitment && !noted(number)) {
    const dealt = [...view.hand.filter((card) => !view.received.includes(card)), ...view.passed];
    const people = view.seats.filter(({ kind }) => kind === "person").length;
    hands.push({ table: id, number, commitment, seat, people, dealt: dealt.join(" ") });
  }
  const ended = previous && noted(previous.number);
  if (ended) ended.plays ??= previous.plays.join(" ");
  try {
    localStorage.setItem(KEY, JSON.stringify(hands.slice(-HANDS_KEPT)));
  } catch {
    // Storage is blocked or full: the check will say that it has nothing to go on.
  }
}

/**
 * What I gave for a hand and saw of it. Where the table is known, the hand is found by its
 * number, so that a server which swaps both seed and commitment is still caught.
 * @param {string | null} tableId
 * @param {number} number
 * @param {string} commitment
 * @returns {Testimony}
 */
export function testimony(tableId, number, commitment) {
  const table = tableId ?? tableOf(commitment, number);
  const given = Object.entries(table ? givenEntropy(table) : {})
    .filter(([, entry]) => entry.number === number)
    .map(([commitment, entry]) => ({ commitment, ...entry }));
  return { given, seen: allSeen().find((hand) => hand.table === table && hand.number === number) };
}

/**
 * @param {string} commitment
 * @param {number} number
 */
function tableOf(commitment, number) {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(GIVEN_PREFIX))
      .map((key) => key.slice(GIVEN_PREFIX.length))
      .find((table) => givenEntropy(table)[commitment]?.number === number);
  } catch {
    return undefined;
  }
}
