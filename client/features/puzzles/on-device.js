/** The puzzles that this device keeps, with their answers, for when there is no connection. */

import { readNote, writeNote } from "../../lib/offline.js";

/** @import { Judgement, SetPuzzle } from "../../lib/api-types.js" */
/**
 * @typedef {SetPuzzle & Pick<Judgement, "theme" | "measure" | "answers">
 *   & {explanations: Judgement[]}} KeptPuzzle
 */

// Steps that settle where two puzzles in three are solved.
const FIRST_LEVEL = 1100;
const STEP_UP = 50;
const STEP_DOWN = 100;

/** @returns {{answered: string[], level: number}} */
const progress = () => readNote("puzzles") ?? { answered: [], level: FIRST_LEVEL };

/**
 * The unanswered puzzle nearest to my level. After the last, the one answered longest ago.
 * @param {string} theme Empty for any.
 * @returns {Promise<KeptPuzzle | undefined>}
 */
export async function nextKept(theme) {
  /** @type {KeptPuzzle[]} */
  const stock = await (await fetch("/offline/puzzles.json")).json();
  const { answered, level } = progress();
  /** @type {(one: KeptPuzzle, other: KeptPuzzle) => number} */
  const sooner = (one, other) =>
    answered.indexOf(one.id) - answered.indexOf(other.id) ||
    Math.abs(one.rating - level) - Math.abs(other.rating - level);
  return stock.filter((puzzle) => !theme || puzzle.theme === theme).sort(sooner)[0];
}

/**
 * @param {KeptPuzzle} puzzle
 * @param {string[]} cards
 * @returns {Judgement} with no standing
 */
export function judgeKept({ id, rating, view, theme, measure, answers, explanations }, cards) {
  const chosen = view.hand.filter((card) => cards.includes(card));
  /** @param {string[]} choice */
  const shared = (choice) => choice.filter((card) => chosen.includes(card)).length;
  const right = answers.some((answer) => shared(answer) === chosen.length);
  const [explanation] = right
    ? explanations
    : [...explanations].sort((one, other) => shared(other.other) - shared(one.other));
  const answered = [...progress().answered.filter((other) => other !== id), id];
  writeNote("puzzles", { answered, level: rating + (right ? STEP_UP : -STEP_DOWN) });
  return { ...explanation, theme, measure, answers, right, chosen, mistake: null, change: null };
}
