/**
 * A game against bots, as `begum.table` plays it. A command takes a saved game and gives the next,
 * or the same object if nothing changed, or throws a `Refusal`. What it is given never changes.
 *
 * @import { PositionJson } from "./rules/position.js"
 * @typedef {import("./game-format.js").Game} Game
 * @typedef {{id: string, decision: string | null, play?: string, pass?: string[]}} Move
 *
 * @typedef {object} BotTurn
 * @property {number} seat
 * @property {string | null} decision
 * @property {string} level
 * @property {PositionJson} position
 * @property {string[] | null} scripted The play that a lesson has planned for this bot.
 */

import { joined, savedHand, split } from "./game-format.js";
import { positionAt } from "./game-records.js";
import { GameState } from "./game-state.js";
import { lastChoice, ownMoves } from "./game-take-back.js";
import { sorted } from "./rules/cards.js";
import { Hand } from "./rules/hand.js";
import { Refusal } from "./rules/refusal.js";
import { isSettled } from "./rules/scoring.js";
import { randomWord, shuffledDeal } from "./rules/shuffle.js";

export { newGame, newPractice, openGame } from "./game-opening.js";
export { finishedHands, replayedHands } from "./game-records.js";
export { view } from "./view.js";

/**
 * The player's move. Sent again it changes nothing, and after their next move it is stale.
 * @param {Game} game
 * @param {Move} move
 * @param {() => number} nextWord For the next hand's shuffle.
 * @returns {Game}
 */
export function makeMove(game, { id, decision, play, pass }, nextWord = randomWord) {
  const cards = sorted(pass ?? [String(play)]);
  const choice = joined([String(decision), ...cards]);
  if (id === game.last_move?.id) {
    if (choice === game.last_move.choice) return game;
    throw new Refusal("move_id_reused", "This id was already used for another move.");
  }
  const state = new GameState(game);
  const { hand } = state;
  const open = state.decision(game.seat);
  if (hand && !open && !decision?.endsWith(`-${game.seat}`)) {
    throw new Refusal("not_your_turn", "It is not your turn.");
  }
  if (!hand || decision !== open) throw new Refusal("stale_decision", "That decision is not open.");
  if (Boolean(pass) === Boolean(hand.tricks)) {
    throw new Refusal("bad_pass", `This decision is to ${pass ? "play" : "pass"}.`);
  }
  return { ...moved(game, hand, game.seat, cards, nextWord), last_move: { id, choice } };
}

/**
 * @param {Game} game
 * @returns {BotTurn[]}
 */
export function dueBots(game) {
  const state = new GameState(game);
  const { hand } = state;
  if (!hand) return [];
  const legal = hand.legalPlays();
  const planned = split(game.practice?.script ?? "").find((card) => legal.includes(card));
  return hand.deciders
    .filter((seat) => seat !== game.seat)
    .map((seat) => ({
      seat,
      decision: state.decision(seat),
      level: game.bots[seat],
      position: positionAt(state, hand, seat),
      scripted: planned ? [planned] : null,
    }));
}

/**
 * A bot's move, unless the game went on while it thought.
 * @param {Game} game
 * @param {Pick<BotTurn, "seat" | "decision">} turn
 * @param {string[]} cards
 * @param {() => number} nextWord For the next hand's shuffle.
 */
export function makeBotMove(game, { seat, decision }, cards, nextWord = randomWord) {
  const state = new GameState(game);
  if (!state.hand || !decision || decision !== state.decision(seat)) return game;
  return moved(game, state.hand, seat, cards, nextWord);
}

/**
 * What the player knows, while they have to decide.
 * @param {Game} game
 */
export function positionOf(game) {
  const state = new GameState(game);
  return state.hand && state.decision(game.seat) ? positionAt(state, state.hand, game.seat) : null;
}

/**
 * Undoes the player's last move in this hand, or the view's `last_choice`, and all that followed.
 * @param {Game} game
 * @param {string[]} [choice]
 * @returns {Game}
 */
export function takeBack(game, choice) {
  const state = new GameState(game);
  const { rules, hand } = state;
  const [last] = ownMoves(state);
  if (!hand || !last) throw new Refusal("not_allowed", "You have no move to take back.");
  const move = choice ? lastChoice(state) : last;
  if (!move || (choice && joined(sorted(choice)) !== joined(move.cards))) {
    throw new Refusal("stale_decision", "That is not the last choice in your view.");
  }
  const passed = hand.passed.map((cards, at) =>
    move.at === null && at === game.seat ? [] : cards,
  );
  const plays = hand.plays.slice(0, move.at ?? 0);
  const earlier = Hand.deal(rules, hand.direction, hand.dealt).after(passed, plays);
  return { ...withHand(game, earlier), take_backs: game.take_backs + 1 };
}

/**
 * Ends the game, in last place. The hand in play is not scored.
 * @param {Game} game
 * @returns {Game}
 */
export function giveUp(game) {
  return new GameState(game).hand ? { ...game, seq: game.seq + 1, given_up: true } : game;
}

/**
 * Makes a move. If nothing can then change the score, it plays the hand out and deals again.
 * @param {Game} game
 * @param {Hand} before
 * @param {number} seat
 * @param {string[]} cards
 * @param {() => number} nextWord
 * @returns {Game}
 */
function moved(game, before, seat, cards, nextWord) {
  let hand = before.tricks ? before.play(cards[0]) : before.passCards(seat, cards);
  if (hand.tricks && isSettled(hand.tricks)) {
    while (!hand.isOver) hand = hand.play(hand.legalPlays()[0]);
  }
  const next = withHand(game, hand);
  if (!hand.isOver) return next;
  const { rules, number, isDecided } = new GameState(next);
  if (isDecided) return next;
  const dealt = Hand.deal(rules, rules.direction(number + 1), shuffledDeal(rules, nextWord));
  return { ...next, hands: [...next.hands, savedHand(dealt)] };
}

/**
 * @param {Game} game
 * @param {Hand} hand Takes the place of the one in play.
 */
function withHand(game, hand) {
  return { ...game, seq: game.seq + 1, hands: [...game.hands.slice(0, -1), savedHand(hand)] };
}
