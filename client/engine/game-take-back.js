/**
 * Which of the player's moves may be taken back.
 *
 * @import { GameState } from "./game-state.js"
 * @typedef {{cards: string[], at: number | null}} OwnMove `at` is null for the pass.
 */

import { Tricks } from "./rules/tricks.js";

/**
 * The moves that may be taken back, latest first.
 * @param {GameState} state
 * @returns {OwnMove[]}
 */
export function ownMoves({ game: { seat, practice }, hand }) {
  if (!hand || practice?.lesson) return [];
  const given = practice?.given ?? null;
  const plays = hand.plays
    .map((card, at) => ({ cards: [card], at }))
    .filter(({ at }) => at >= (given ?? 0) && hand.tricks?.playerOf(at) === seat);
  const hasPass = given === null && hand.passed[seat].length > 0;
  return [...plays.reverse(), ...(hasPass ? [{ cards: hand.passed[seat], at: null }] : [])];
}

/**
 * The latest move that may be taken back and was not forced, if there is one.
 * @param {GameState} state
 */
export function lastChoice(state) {
  const { game, rules, hand } = state;
  const holding = [...(hand?.holdings[game.seat] ?? [])];
  for (const move of ownMoves(state)) {
    if (move.at === null || !hand?.tricks) return move;
    holding.push(...move.cards);
    const before = new Tricks(rules, hand.tricks.leader, hand.plays.slice(0, move.at));
    if (before.legalPlays(holding).length > 1) return move;
  }
  return null;
}
