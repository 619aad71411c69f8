// Sets of cards as the bits of a BigInt, as in bots/sim: bit 0 is the 2♣, and bit 51 the A♠.

const SUIT = (1n << 13n) - 1n;
const TWOS = 1n | (1n << 13n) | (1n << 26n) | (1n << 39n);
const BITS = Array.from({ length: 52 }, (_, card) => 1n << BigInt(card));

export const SUITS = [0n, 13n, 26n, 39n].map((first) => SUIT << first);
export const [, , HEARTS, SPADES] = SUITS;
export const QUEEN = 1n << 49n;
export const OVER_QUEEN = (QUEEN << 1n) | (QUEEN << 2n);
export const UNDER_QUEEN = SPADES & (QUEEN - 1n);
export const LOW_CARDS = TWOS * 0b11111n; // two to six
export const HIGH_CARDS = (TWOS * 0b1111n) << 9n; // jack to ace

/** @param {number} card */
export const only = (card) => BITS[card];

/** @param {Iterable<number>} cards */
export const setOf = (cards) => [...cards].reduce((set, card) => set | BITS[card], 0n);

/** @param {bigint} cards */
export const any = (cards) => cards !== 0n;

/** @param {bigint} cards */
export function count(cards) {
  // BigInts are slow, and a number holds 52 bits exactly.
  const bits = Number(cards);
  let found = 0;
  for (let low = bits | 0; low; low &= low - 1) found++;
  for (let high = (bits / 2 ** 32) | 0; high; high &= high - 1) found++;
  return found;
}

/**
 * The highest of some cards, of which there must be one.
 * @param {bigint} cards
 */
export function highest(cards) {
  const bits = Number(cards);
  return bits < 2 ** 32 ? 31 - Math.clz32(bits) : 63 - Math.clz32(bits / 2 ** 32);
}

/**
 * A set of just the lowest card, or an empty one.
 * @param {bigint} cards
 */
export const onlyLowest = (cards) => cards & -cards;

/** @param {number} card */
export const wholeSuit = (card) => SUITS[Math.floor(card / 13)];

/**
 * The lower cards of its suit.
 * @param {number} card
 */
export const below = (card) => wholeSuit(card) & (BITS[card] - 1n);

/** @param {number} card */
export const above = (card) => wholeSuit(card) & -(BITS[card] << 1n);
