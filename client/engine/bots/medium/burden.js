import {
  DIAMONDS,
  HEARTS,
  JACK_OF_DIAMONDS,
  rankOf,
  SPADES,
  suitOf,
  without,
} from "../../rules/cards.js";
import { chanceToTake } from "./odds.js";

const GUARDED = [0.85, 0.85, 0.75, 0.62]; // by suit
const HOLDING_HEAVY = 0.8;
const CATCHING_HEAVY = 0.45;
const THROWN_HEAVY = 0.12;
const HEARTS_DRAWN = 2.6;
const HEARTS_THROWN = 0.9;
const VOID_HEARTS = 1;
const VOID_HEAVY = 0.15;
const HOLDING_JACK = 0.45;
const CATCHING_JACK = 0.3;

/** The trouble in a holding: the points that its cards are likely to cost in later tricks. */
export class Burden {
  #count;
  #void;
  #weights;

  /** @param {import("./counting.js").Count} count */
  constructor(count) {
    const hearts = count.out[HEARTS];
    this.#count = count;
    this.heart = hearts.length ? count.points(...hearts) / hearts.length : 0;
    this.#void = VOID_HEARTS * this.heart + VOID_HEAVY * count.points(...count.held[SPADES]);
    this.#weights = Object.fromEntries(count.held.flat().map((card) => [card, this.#weigh(card)]));
  }

  /**
   * The burden of holding just these cards of a suit.
   * @param {number} suit
   * @param {string[]} cards From low to high.
   */
  of(suit, cards) {
    let [burden, exposure] = [0, 1];
    for (const card of cards) {
      const weight = this.#weights[card];
      burden += weight > 0 ? weight * exposure : weight;
      exposure *= GUARDED[suit];
    }
    if (this.#count.out[suit].length && suit !== HEARTS) burden -= this.#void * 0.5 ** cards.length;
    return burden;
  }

  /**
   * How much lighter the holding is without a card.
   * @param {string} card
   */
  relief(card) {
    const suit = suitOf(card);
    const held = this.#count.held[suit];
    return this.of(suit, held) - this.of(suit, without(held, [card]));
  }

  /** @param {string} card */
  isPrized(card) {
    return this.#weights[card] < 0;
  }

  /**
   * @param {string} card
   * @returns {number}
   */
  #weigh(card) {
    const count = this.#count;
    const [suit, points, bonus] = [
      suitOf(card),
      count.points(card),
      count.points(JACK_OF_DIAMONDS),
    ];
    if (points < 0) return HOLDING_JACK * points;
    if (bonus && suit === DIAMONDS && rankOf(card) > rankOf(JACK_OF_DIAMONDS)) {
      if (count.out[suit].includes(JACK_OF_DIAMONDS)) return CATCHING_JACK * bonus;
      if (count.held[suit].includes(JACK_OF_DIAMONDS)) return (CATCHING_JACK * bonus) / 2;
    }

    const [under, over] = count.underAndOver(card);
    const followers = count.followers[suit].length;
    if (!followers) return 0.3 * (this.heart + points);
    const height = (chanceToTake(under, over, followers, followers) + under / (under + over)) / 2;
    const heavyOut = count.points(...count.heavyOut);
    if (suit === HEARTS)
      return height * (HEARTS_DRAWN * this.heart + (THROWN_HEAVY * heavyOut) / 2);
    const weight = height * HEARTS_THROWN * this.heart;
    if (suit !== SPADES) return weight + height * THROWN_HEAVY * heavyOut;
    const caught = count.points(...count.heavyOut.filter((heavy) => rankOf(heavy) < rankOf(card)));
    return weight + HOLDING_HEAVY * points + CATCHING_HEAVY * caught;
  }
}
