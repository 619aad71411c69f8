/**
 * What follows from a saved game: the hand in play, the scores, and who has to decide.
 *
 * @import { Game } from "./game-format.js"
 * @import { RuleSet } from "./rules/rule-set.js"
 * @import { Score } from "./rules/scoring.js"
 * @import { Tricks } from "./rules/tricks.js"
 *
 * A finished hand. `totals` are those before it.
 * @typedef {{hand: Hand, tricks: Tricks, number: number, totals: number[], score: Score}} Ending
 */

import { split } from "./game-format.js";
import { Hand } from "./rules/hand.js";
import { Refusal } from "./rules/refusal.js";
import { ruleSet } from "./rules/rule-set.js";
import { scoreHand } from "./rules/scoring.js";

export class GameState {
  /** @param {Game} game */
  constructor(game) {
    const rules = ruleSet(game.rules);
    const first = game.practice?.number ?? 1;
    this.game = game;
    this.rules = rules;
    this.number = first + game.hands.length - 1;
    this.totals = game.practice?.totals ?? rules.seats.map(() => 0);
    /** @type {Ending[]} */
    this.endings = [];
    /** @type {Hand | null} Null once the game is over. */
    this.hand = null;
    for (const [at, hand] of replayed(game, rules, first).entries()) {
      if (this.hand || this.isDecided) {
        throw new Refusal("bad_record", "A hand follows an unfinished or last hand.");
      }
      if (hand.tricks?.isOver) this.#score(hand, hand.tricks, first + at);
      else this.hand = hand;
    }
    if (game.given_up) this.hand = null;
  }

  /** Whether its last hand has been played. */
  get isDecided() {
    const last = this.endings.at(-1);
    return last !== undefined && (this.game.practice !== null || last.score.winners.length > 0);
  }

  /**
   * Names the choice that `seat` has to make now. No name is used twice in a game.
   * @param {number} seat
   */
  decision(seat) {
    const { hand, number, game } = this;
    if (!hand?.deciders.includes(seat)) return null;
    return `${game.take_backs}.${number}.${hand.tricks ? hand.plays.length : "pass"}-${seat}`;
  }

  /**
   * @param {Hand} hand
   * @param {Tricks} tricks
   * @param {number} number
   */
  #score(hand, tricks, number) {
    const { totals } = this;
    const score = scoreHand(tricks, totals, number);
    this.endings.push({ hand, tricks, number, totals, score });
    this.totals = score.totals;
  }
}

/** @type {Map<string, Hand>} The hands of the game last asked about, by all that they depend on. */
let known = new Map();

/**
 * Replays only the hands that have changed, so that a move stays cheap late in a long game.
 * @param {Game} game
 * @param {RuleSet} rules
 * @param {number} first
 */
function replayed(game, rules, first) {
  const before = known;
  known = new Map();
  return game.hands.map(({ deal, passed, plays }, at) => {
    const direction = game.practice?.pass ?? rules.direction(first + at);
    const key = JSON.stringify([rules.json, direction, deal, passed, plays]);
    const hand =
      before.get(key) ??
      Hand.deal(rules, direction, deal.map(split)).after(passed.map(split), split(plays));
    known.set(key, hand);
    return hand;
  });
}
