/**
 * The ways in which a game comes to be: dealt, set up for practice, or read from storage.
 *
 * @import { HandRecord, Rules } from "../lib/api-types.js"
 * @import { Game, Practice } from "./game-format.js"
 */

import { LEVELS } from "./bots/levels.js";
import { joined, savedHand, split, VERSION } from "./game-format.js";
import { GameState } from "./game-state.js";
import { indexOf } from "./rules/cards.js";
import { Hand } from "./rules/hand.js";
import { Refusal } from "./rules/refusal.js";
import { ruleSet, unknownRule } from "./rules/rule-set.js";
import { isSettled } from "./rules/scoring.js";
import { randomWord, shuffledDeal } from "./rules/shuffle.js";

/**
 * A game against bots, with the player at seat 0.
 * @param {{id: string, rules?: Rules, bots?: string | string[]}} wish One level, or each bot's.
 * @param {() => number} nextWord
 */
export function newGame({ id, rules: json = {}, bots = "medium" }, nextWord = randomWord) {
  const rules = ruleSet(json);
  const others = Array.isArray(bots) ? bots : rules.seats.slice(1).map(() => bots);
  const hand = Hand.deal(rules, rules.direction(1), shuffledDeal(rules, nextWord));
  return opened(id, hand, [others[0], ...others], 0, null);
}

/**
 * One hand against bots, from where `record` stops, or from the player's pass.
 * @param {object} wish As `POST /api/practice` takes it.
 * @param {string} wish.id
 * @param {Partial<HandRecord> & Pick<HandRecord, "deal">} wish.record
 * @param {number} wish.seat
 * @param {string} [wish.bots]
 * @param {boolean} [wish.pass_again]
 * @param {string | null} [wish.lesson]
 * @param {string[]} [wish.script]
 */
export function newPractice({ id, record, seat, bots = "medium", pass_again, lesson, script }) {
  const rules = ruleSet(record.rules ?? {});
  const { number = 1, pass = rules.direction(number), passed = [], plays = [] } = record;
  const dealt = Hand.deal(rules, pass, record.deal);
  const recorded = dealt.after(passed, plays);
  if (!recorded.tricks) throw new Refusal("bad_pass", "A record has every seat's pass.");
  const othersPassed = passed.map((cards, passer) => (passer === seat ? [] : cards));
  const hand = pass_again ? dealt.after(othersPassed, []) : recorded;
  if (hand.tricks && (hand.isOver || isSettled(hand.tricks))) {
    throw new Refusal("not_allowed", "Nothing can change the score from here. Go back further.");
  }
  const levels = rules.seats.map(() => bots);
  return opened(id, hand, levels, seat, {
    number,
    totals: record.totals ?? rules.seats.map(() => 0),
    pass,
    given: pass_again ? null : plays.length,
    lesson: lesson ?? null,
    script: joined(script ?? []),
  });
}

/**
 * Reads a stored game. It refuses one as `newer_game` or `damaged_game`, and changes nothing.
 * @param {any} stored
 * @returns {Game}
 */
export function openGame(stored) {
  // A new house rule needs no new version, so a rule that is not known is a newer app's too.
  const hasNewRule = stored?.rules?.constructor === Object && unknownRule(stored.rules);
  if (stored?.version > VERSION || hasNewRule) {
    throw new Refusal("newer_game", "This game was saved by a newer Begum.");
  }
  try {
    return checked(stored);
  } catch (error) {
    throw new Refusal("damaged_game", `This saved game is damaged. ${error}`);
  }
}

/**
 * @param {string} id
 * @param {Hand} hand
 * @param {string[]} bots
 * @param {number} seat
 * @param {Practice | null} practice
 */
function opened(id, hand, bots, seat, practice) {
  return checked({
    version: VERSION,
    id,
    seq: 1,
    rules: hand.rules.json,
    bots,
    seat,
    practice,
    hands: [savedHand(hand)],
    take_backs: 0,
    given_up: false,
    last_move: null,
  });
}

/** @param {unknown} value */
const isText = (value) => typeof value === "string";

/** @param {unknown} value */
const isCount = (value) => Number.isSafeInteger(value) && Number(value) >= 0;

/**
 * The game, if it can be shown and played on. Working out its state replays every move.
 * @param {Game} game
 */
function checked(game) {
  const { rules, hand, isDecided } = new GameState(game);
  const { practice, last_move: move } = game;
  /** @type {(list: unknown, test: (item: any) => boolean) => boolean} */
  const isBySeat = (list, test) =>
    Array.isArray(list) && list.length === rules.players && list.every(test);
  const isSound = {
    version: game.version === VERSION,
    id: isText(game.id),
    seq: isCount(game.seq),
    bots: isBySeat(game.bots, (level) => LEVELS.includes(level)),
    seat: rules.seats.includes(game.seat),
    practice:
      practice === null ||
      (isCount(practice.number) &&
        practice.number > 0 &&
        isBySeat(practice.totals, Number.isSafeInteger) &&
        isText(practice.pass) &&
        (practice.given === null || isCount(practice.given)) &&
        (practice.lesson === null || isText(practice.lesson)) &&
        split(practice.script).every((card) => indexOf(card) >= 0)),
    hands: game.hands.length > 0 && (hand !== null || isDecided || game.given_up),
    passed: game.hands.every(({ passed }) => isBySeat(passed, isText)),
    take_backs: isCount(game.take_backs),
    given_up: game.given_up === false || (game.given_up === true && !isDecided),
    last_move: move === null || (isText(move.id) && isText(move.choice)),
  };
  const fault = Object.entries(isSound).find(([, holds]) => !holds);
  if (fault) throw new Refusal("bad_request", `"${fault[0]}" is not as a game has it.`);
  return game;
}
