/**
 * A table's rules: the standard game, and how a house may differ from it.
 *
 * @import { Direction, Rules } from "../../lib/api-types.js"
 * @typedef {ReturnType<typeof workedOut>} RuleSet
 */

import {
  cardsOf,
  DECK,
  HEARTS,
  JACK_OF_DIAMONDS,
  QUEEN_OF_SPADES,
  rankOf,
  without,
} from "./cards.js";
import { Refusal } from "./refusal.js";

/**
 * @param {number} first
 * @param {number} last
 */
const span = (first, last) => Array.from({ length: last - first + 1 }, (_, at) => first + at);

/**
 * Every value that each rule may take. The first is the standard game's.
 * @type {{[Key in keyof Required<Rules>]: Rules[Key][]}}
 */
export const OPTIONS = {
  players: [4, 3, 5],
  teams: [false, true],
  passing: ["cycle", "left", "right", "none"],
  opening: ["lowest_club", "any_club"],
  points_on_first_trick: [false, true],
  must_break_hearts: [true, false],
  queen_breaks_hearts: [false, true],
  hearts_instead_of_queen: [false, true],
  scoring: ["standard", "spot", "black_maria"],
  jack_of_diamonds: [false, true],
  no_tricks_bonus: [false, true],
  moon: ["add", "subtract", "auto", "off"],
  sun: [false, true],
  target: [100, ...span(25, 1000)],
  hands: [null, ...span(1, 40)],
  exact_target_halves: [false, true],
  tie: ["play_on", "share"],
};

/** @type {Map<string, unknown[]>} */
const ALLOWED = new Map(Object.entries(OPTIONS));
const STANDARD = /** @type {Required<Rules>} */ (
  Object.fromEntries([...ALLOWED].map(([key, [standard]]) => [key, standard]))
);

/** @param {(heart: string) => number} cost */
const hearts = (cost) => Object.fromEntries(cardsOf(HEARTS).map((heart) => [heart, cost(heart)]));
const PENALTIES = {
  standard: { ...hearts(() => 1), QS: 13 },
  spot: { ...hearts(rankOf), QS: 25 },
  black_maria: { ...hearts(() => 1), QS: 13, KS: 10, AS: 7 },
};
/** @type {Record<number, string[]>} */
const LEFT_OUT = { 3: ["2D"], 4: [], 5: ["2D", "2C"] };
const JACK_BONUS = -10;

/** @type {{key: string, rules: RuleSet} | undefined} Every move asks for the same rules again. */
let latest;

/**
 * Reads a JSON object, in which a missing key has its default.
 * @param {Rules} json
 * @returns {RuleSet}
 */
export function ruleSet(json) {
  const key = JSON.stringify(json);
  if (!latest || latest.key !== key) latest = { key, rules: workedOut(checked(json)) };
  return latest.rules;
}

/** @param {Required<Rules>} rules */
function workedOut(rules) {
  const { players } = rules;
  const seats = span(0, players - 1);
  const deck = without(DECK, LEFT_OUT[players]);
  const penalties = new Map(Object.entries(PENALTIES[rules.scoring]));
  /** @type {Direction[]} */
  const cycle = players % 2 ? ["left", "right", "none"] : ["left", "right", "across", "none"];
  const passCycle = rules.passing === "cycle" ? cycle : [rules.passing];
  return {
    ...rules,
    /** @type {Rules} Only what differs from the standard game. */
    json: Object.fromEntries(
      Object.entries(rules).filter(([key, value]) => value !== ALLOWED.get(key)?.[0]),
    ),
    seats,
    /** For each seat, the seats that score together with it, itself included. */
    sides: seats.map((seat) => (rules.teams ? [seat % 2, (seat % 2) + 2] : [seat])),
    deck,
    handSize: deck.length / players,
    /** The lowest club, whose holder leads the first trick. */
    openingCard: deck[0],
    passCycle,
    /** @param {number} number Of a game's hand, counted from 1. */
    direction: (number) => passCycle[(number - 1) % passCycle.length],
    heartBreakers: [...cardsOf(HEARTS), ...(rules.queen_breaks_hearts ? [QUEEN_OF_SPADES] : [])],
    /** The cards that cost points, all of which make a moon. */
    penalties,
    /** Every card that changes its taker's score. */
    cardPoints: rules.jack_of_diamonds
      ? new Map(penalties).set(JACK_OF_DIAMONDS, JACK_BONUS)
      : penalties,
    moonWorth: [...penalties.values()].reduce((sum, cost) => sum + cost),
  };
}

/**
 * The first key and value that are not among `OPTIONS`, if any.
 * @param {Rules} json
 */
export function unknownRule(json) {
  return Object.entries(json).find(([key, value]) => !ALLOWED.get(key)?.includes(value));
}

/** @param {Rules} json */
function checked(json) {
  /** @param {string} message */
  const bad = (message) => new Refusal("bad_rules", message);
  if (json?.constructor !== Object) throw bad("The rules are an object.");
  const unknown = unknownRule(json);
  if (unknown) throw bad(`There is no rule "${unknown[0]}": ${JSON.stringify(unknown[1])}.`);
  const rules = { ...STANDARD, ...json };
  if (rules.teams && rules.players !== 4) throw bad('"teams" needs four players.');
  if (rules.sun && rules.moon === "off") throw bad('"sun" needs moons.');
  if (rules.exact_target_halves && rules.hands) throw bad('"exact_target_halves" needs a target.');
  return rules;
}
