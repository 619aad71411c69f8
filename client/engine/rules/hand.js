/**
 * @import { Direction } from "../../lib/api-types.js"
 * @import { RuleSet } from "./rule-set.js"
 */

import { sorted, without } from "./cards.js";
import { giver, PASS_SIZE } from "./passing.js";
import { Refusal } from "./refusal.js";
import { Tricks } from "./tricks.js";

/** One deal, from the pass to the last trick, with every seat's cards. It never changes. */
export class Hand {
  /**
   * @param {RuleSet} rules
   * @param {Direction} direction
   * @param {string[][]} dealt
   * @param {string[][]} passed Empty for a seat that has not passed.
   * @param {string[][]} holdings
   * @param {Tricks | null} tricks Null until the pass is done.
   */
  constructor(rules, direction, dealt, passed, holdings, tricks) {
    this.rules = rules;
    this.direction = direction;
    this.dealt = dealt;
    this.passed = passed;
    this.holdings = holdings;
    this.tricks = tricks;
  }

  /**
   * @param {RuleSet} rules
   * @param {Direction} direction
   * @param {string[][]} cards Each seat's.
   */
  static deal(rules, direction, cards) {
    const dealt = cards.map(sorted);
    const isEven = dealt.every((holding) => holding.length === rules.handSize);
    if (!isEven || String(sorted(dealt.flat())) !== String(rules.deck)) {
      throw new Refusal("bad_deal", "A deal is this game's deck, shared out evenly.");
    }
    if (!rules.passCycle.includes(direction)) {
      throw new Refusal("bad_pass", `These rules have no pass "${direction}".`);
    }
    const tricks = direction === "none" ? firstTrick(rules, dealt) : null;
    const passed = dealt.map(() => []);
    return new Hand(rules, direction, dealt, passed, dealt, tricks);
  }

  get plays() {
    return this.tricks?.plays ?? [];
  }

  get isOver() {
    return this.tricks?.isOver ?? false;
  }

  /** The seats that the hand is waiting for. */
  get deciders() {
    if (!this.tricks) return this.rules.seats.filter((seat) => !this.passed[seat].length);
    return this.isOver ? [] : [this.tricks.turn];
  }

  /**
   * What `seat` was given. Nobody sees that before everyone has passed.
   * @param {number} seat
   */
  received(seat) {
    return this.tricks ? this.passed[giver(this.direction, seat, this.rules.players)] : [];
  }

  legalPlays() {
    return this.tricks?.legalPlays(this.holdings[this.tricks.turn]) ?? [];
  }

  /**
   * @param {number} seat
   * @param {string[]} cards
   */
  passCards(seat, cards) {
    const { rules, direction, dealt } = this;
    if (this.tricks || !this.deciders.includes(seat)) {
      throw new Refusal("bad_pass", `Seat ${seat} has no pass to make.`);
    }
    const kept = without(dealt[seat], cards);
    if (cards.length !== PASS_SIZE || kept.length !== rules.handSize - PASS_SIZE) {
      throw new Refusal("bad_pass", `Seat ${seat} must pass ${PASS_SIZE} of its own cards.`);
    }
    const passed = replaced(this.passed, seat, sorted(cards));
    const holdings = replaced(this.holdings, seat, kept);
    if (passed.some((given) => !given.length)) {
      return new Hand(rules, direction, dealt, passed, holdings, null);
    }
    const whole = holdings.map((holding, receiver) =>
      sorted([...holding, ...passed[giver(direction, receiver, rules.players)]]),
    );
    return new Hand(rules, direction, dealt, passed, whole, firstTrick(rules, whole));
  }

  /**
   * The hand after the seat whose turn it is plays `card`.
   * @param {string} card
   */
  play(card) {
    const { rules, direction, dealt, passed, tricks } = this;
    if (!tricks) throw new Refusal("not_your_turn", "No card is played before the pass is done.");
    const seat = tricks.turn;
    const holding = this.holdings[seat];
    const code = holding.includes(card) ? tricks.banned(holding)[card] : "card_not_held";
    if (code) throw new Refusal(code, `Seat ${seat} may not play ${card}.`);
    const holdings = replaced(this.holdings, seat, without(holding, [card]));
    return new Hand(rules, direction, dealt, passed, holdings, tricks.after(card));
  }

  /**
   * The hand after these passes and plays, each of which must be legal.
   * @param {string[][]} passed Empty for a seat that has not passed.
   * @param {string[]} plays
   */
  after(passed, plays) {
    /** @type {Hand} */
    let hand = this;
    for (const [seat, cards] of passed.entries()) {
      if (cards.length) hand = hand.passCards(seat, cards);
    }
    for (const card of plays) hand = hand.play(card);
    return hand;
  }
}

/**
 * @param {RuleSet} rules
 * @param {string[][]} holdings
 */
function firstTrick(rules, holdings) {
  const leader = holdings.findIndex((holding) => holding.includes(rules.openingCard));
  return new Tricks(rules, leader);
}

/**
 * @param {string[][]} bySeat
 * @param {number} seat
 * @param {string[]} cards
 */
function replaced(bySeat, seat, cards) {
  return bySeat.map((old, at) => (at === seat ? cards : old));
}
