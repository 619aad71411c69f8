import { CLUBS, DIAMONDS, HEARTS, rankOf, SPADES, suitOf, without } from "../../rules/cards.js";
import { receiver } from "../../rules/passing.js";
import { heavySpades, pointsOf } from "../card-values.js";

export const SUITS = [CLUBS, DIAMONDS, HEARTS, SPADES];

/** @param {string[]} cards */
const bySuit = (cards) => SUITS.map((suit) => cards.filter((card) => suitOf(card) === suit));

/** The cards that other seats hold, who may hold them, and who has taken what. */
export class Count {
  /** @param {import("../../rules/position.js").Position} position */
  constructor(position) {
    const { rules, seat, tricks } = position;
    const seen = [...position.holding, ...position.plays];
    this.position = position;
    this.rules = rules;
    this.seat = seat;
    this.side = rules.sides[seat];
    this.others = rules.seats.filter((other) => other !== seat);
    this.receiver = receiver(position.direction, seat, rules.players);
    this.out = bySuit(without(rules.deck, seen));
    this.held = bySuit(position.holding);
    this.heavyOut = without(heavySpades(rules), seen);
    this.taken = rules.seats.map((taker) => tricks.taken(taker));
    /** For each suit, the other seats that may still hold a card of it. */
    this.followers = this.out.map((cards) => (cards.length ? this.others : []));
    for (const [at, card] of position.plays.entries()) {
      const led = suitOf(position.plays[at - (at % rules.players)]);
      if (suitOf(card) === led) continue;
      this.followers[led] = this.followers[led].filter((other) => other !== tricks.playerOf(at));
    }
  }

  /** @param {string[]} cards */
  points(...cards) {
    return pointsOf(this.rules, ...cards);
  }

  /** @param {string} card One that is out. */
  holders(card) {
    return this.position.passed.includes(card) ? [this.receiver] : this.followers[suitOf(card)];
  }

  /**
   * How many cards of its suit are out below a card, and how many above it.
   * @param {string} card
   */
  underAndOver(card) {
    const out = this.out[suitOf(card)];
    const under = out.filter((other) => rankOf(other) < rankOf(card)).length;
    return [under, out.length - under];
  }

  /** @param {string} card */
  beatsTrick(card) {
    const { current, suitLed } = this.position.tricks;
    const following = current.cards.filter((played) => suitOf(played) === suitLed);
    return suitOf(card) === suitLed && following.every((played) => rankOf(played) < rankOf(card));
  }

  /** The seats that have taken a penalty card. */
  charged() {
    const { seats, penalties } = this.rules;
    return seats.filter((seat) => this.taken[seat].some((card) => penalties.has(card)));
  }
}
