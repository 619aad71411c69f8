/**
 * The play of a hand as everyone at the table sees it.
 *
 * @import { RuleSet } from "./rule-set.js"
 * @typedef {{leader: number, cards: string[]}} Trick
 */

import { bansInForce } from "./bans.js";
import { rankOf, suitOf } from "./cards.js";

/**
 * The seat with the highest card of the suit led, so far.
 * @param {Trick} trick
 * @param {number} players
 */
export function takerOf({ leader, cards }, players) {
  const ranks = cards.map((card) => (suitOf(card) === suitOf(cards[0]) ? rankOf(card) : 0));
  return cards.length ? (leader + ranks.indexOf(Math.max(...ranks))) % players : leader;
}

/** The cards played so far. It never changes, and holds no hidden card. */
export class Tricks {
  /** @type {string[]} */
  plays = [];
  /** @type {Trick[]} */
  finished = [];
  /** @type {number[]} One for each finished trick. */
  takers = [];
  /** @type {number[]} What each finished trick is worth to its taker. */
  costs = [];
  /** @type {number | null} The play that broke hearts. */
  brokenAt = null;

  /**
   * @param {RuleSet} rules
   * @param {number} leader Of the first trick.
   * @param {string[]} plays Whether they were legal is for `Hand` to say.
   */
  constructor(rules, leader, plays = []) {
    this.rules = rules;
    this.leader = leader;
    /** @type {Trick} */
    this.current = { leader, cards: [] };
    for (const card of plays) this.#add(card);
  }

  get turn() {
    return (this.current.leader + this.current.cards.length) % this.rules.players;
  }

  get suitLed() {
    return this.current.cards.length ? suitOf(this.current.cards[0]) : null;
  }

  get heartsBroken() {
    return this.brokenAt !== null;
  }

  get isOver() {
    return this.finished.length === this.rules.handSize;
  }

  get bans() {
    return bansInForce(this.rules, this.suitLed, !this.finished.length, this.heartsBroken);
  }

  /** @param {number} at The index of a play. */
  playerOf(at) {
    const { players } = this.rules;
    return ([this.leader, ...this.takers][Math.floor(at / players)] + at) % players;
  }

  /** @param {number} seat */
  taken(seat) {
    return this.finished.flatMap(({ cards }, at) => (this.takers[at] === seat ? cards : []));
  }

  /**
   * The cards of `holding` that may not be played now, each with the code of the rule against it.
   * @param {string[]} holding
   */
  banned(holding) {
    /** @type {Record<string, string>} */
    const banned = {};
    for (const { code, forbids, liftsWith } of this.bans) {
      const free = holding.filter((card) => !banned[card]);
      if (!free.every(liftsWith)) for (const card of free.filter(forbids)) banned[card] = code;
    }
    return banned;
  }

  /** @param {string[]} holding */
  legalPlays(holding) {
    const banned = this.banned(holding);
    return holding.filter((card) => !banned[card]);
  }

  /** @param {string} card */
  after(card) {
    const next = Object.assign(new Tricks(this.rules, this.leader), /** @type {Tricks} */ (this));
    next.#add(card);
    return next;
  }

  /**
   * Replaces the lists that it adds to, which earlier `Tricks` share.
   * @param {string} card
   */
  #add(card) {
    const { players, cardPoints, heartBreakers } = this.rules;
    if (heartBreakers.includes(card)) this.brokenAt ??= this.plays.length;
    this.plays = [...this.plays, card];
    const trick = { leader: this.current.leader, cards: [...this.current.cards, card] };
    this.current = trick;
    if (trick.cards.length < players) return;
    const taker = takerOf(trick, players);
    const cost = trick.cards.reduce((sum, taken) => sum + (cardPoints.get(taken) ?? 0), 0);
    this.finished = [...this.finished, trick];
    this.takers = [...this.takers, taker];
    this.costs = [...this.costs, cost];
    this.current = { leader: taker, cards: [] };
  }
}
