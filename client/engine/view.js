/**
 * What the player is shown: the view that `begum.table.view` gives at a table of their own.
 *
 * @import { View } from "../lib/api-types.js"
 * @import { Game } from "./game-format.js"
 * @import { Ending } from "./game-state.js"
 * @import { Tricks } from "./rules/tricks.js"
 * @typedef {{id?: string | null, name?: string | null, portrait?: string | null}} Profile
 */

import { GameState } from "./game-state.js";
import { lastChoice, ownMoves } from "./game-take-back.js";
import { giver, receiver } from "./rules/passing.js";
import { pointsTaken, settledAt } from "./rules/scoring.js";

/** No clock runs here, nobody else comes, and no deal is sealed. */
const ALONE = {
  belongs_to: null,
  hurried: false,
  repeated: false,
  settings: {
    timer: null,
    public: false,
    watchers: false,
    hints: false,
    wait: false,
    drop_in: false,
  },
  askers: [],
  rated: false,
  may_hint: true,
  next_table: null,
  commitment: null,
  next_deal: null,
  deadline: null,
  now: null,
};

/**
 * @param {Game} game
 * @param {Profile} profile
 * @returns {View}
 */
export function view(game, profile) {
  const state = new GameState(game);
  const { rules, hand, endings } = state;
  const { seat, practice } = game;
  const tricks = hand?.tricks ?? null;
  const previous = endings.at(-1);
  const assisted = practice !== null || game.take_backs > 0;
  return {
    id: game.id,
    seq: game.seq,
    kind: practice ? "practice" : "solo",
    practice: practice !== null,
    lesson: practice?.lesson ?? null,
    rules: rules.json,
    seat,
    host: seat,
    seats: game.bots.map((bot, at) => seatView(bot, at === seat ? profile : null)),
    on_offer: hand && !assisted ? rules.seats.filter((other) => other !== seat) : [],
    assisted,
    may_give_up: hand !== null,
    phase: hand ? (tricks ? "playing" : "passing") : "over",
    number: state.number,
    pass: hand?.direction ?? null,
    has_passed: hand?.passed.map((cards) => cards.length > 0) ?? [],
    turn: tricks?.turn ?? null,
    hearts_broken: tricks?.heartsBroken ?? false,
    points: tricks ? pointsTaken(tricks) : rules.seats.map(() => 0),
    ...tricksView(tricks),
    ...cardsView(state),
    totals: state.totals,
    sheet: endings.map(({ score: { points, totals, moon } }) => ({ points, totals, moon })),
    previous: previous ? endingView(previous, seat) : null,
    winners: previous?.score.winners ?? [],
    places: hand ? [] : places(state),
    left: game.given_up ? [seat] : [],
    ...ALONE,
  };
}

/**
 * @param {string} bot
 * @param {Profile | null} person
 * @returns {View["seats"][number]}
 */
function seatView(bot, person) {
  return {
    kind: person ? "person" : "bot",
    id: person?.id ?? null,
    name: person?.name ?? null,
    portrait: person?.portrait ?? null,
    bot: /** @type {View["seats"][number]["bot"]} */ (bot),
    away: false,
    left: false,
    missing: false,
    held: false,
    next: null,
  };
}

/**
 * The player's own cards, and what they may do with them.
 * @param {GameState} state
 */
function cardsView(state) {
  const { game, rules, hand } = state;
  const { seat } = game;
  const holding = hand?.holdings[seat] ?? [];
  const decision = state.decision(seat);
  const banned = decision && hand?.tricks ? hand.tricks.banned(holding) : {};
  const hasPass = hand !== null && hand.direction !== "none";
  return {
    hand: holding,
    passed: hand?.passed[seat] ?? [],
    received: hand?.received(seat) ?? [],
    pass_to: hasPass ? receiver(hand.direction, seat, rules.players) : null,
    pass_from: hasPass ? giver(hand.direction, seat, rules.players) : null,
    decision,
    legal: decision ? holding.filter((card) => !banned[card]) : [],
    why_not: banned,
    may_take_back: ownMoves(state).length > 0,
    last_choice: lastChoice(state)?.cards ?? [],
  };
}

/** @param {Tricks | null} tricks */
function tricksView(tricks) {
  return {
    leader: tricks?.leader ?? null,
    plays: tricks?.plays ?? [],
    takers: tricks?.takers ?? [],
    trick_points: tricks?.costs ?? [],
    broken_at: tricks?.brokenAt ?? null,
  };
}

/**
 * @param {Ending} ending
 * @param {number} seat
 */
function endingView({ hand, tricks, number, score: { points, totals, moon, sun } }, seat) {
  const settled = settledAt(tricks);
  return {
    number,
    pass: hand.direction,
    ...tricksView(tricks),
    last_trick: tricks.plays.slice(-hand.rules.players),
    points,
    totals,
    moon,
    sun,
    self_played_from: settled < tricks.plays.length ? settled : null,
    commitment: null,
    passed: hand.passed[seat],
    received: hand.received(seat),
  };
}

/**
 * Equal totals share a place. The side of someone who gave up comes last, and the others move up.
 * @param {GameState} state
 */
function places({ game, rules: { seats, sides }, totals }) {
  const quitters = game.given_up ? sides[game.seat] : [];
  const captains = seats.filter((seat) => sides[seat][0] === seat);
  const stayers = captains.filter((seat) => !quitters.includes(seat));
  return seats.map((seat) =>
    quitters.includes(seat)
      ? captains.length
      : 1 + stayers.filter((other) => totals[other] < totals[seat]).length,
  );
}
