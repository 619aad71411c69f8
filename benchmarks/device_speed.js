// Plays a seeded game for device_speed.py, a move for each message, in a worker or on a page.

import { choose, readNetwork } from "../client/engine/bots/levels.js";
import {
  dueBots,
  makeBotMove,
  makeMove,
  newGame,
  positionOf,
  view,
} from "../client/engine/game.js";
import { Position } from "../client/engine/rules/position.js";

self.serve = (port, weights, seed) => {
  let word = seed;
  const nextWord = () => {
    word = (Math.imul(word, 1664525) + 1013904223) >>> 0;
    return word;
  };
  const network = readNetwork(weights);
  let game = newGame({ id: "0", rules: {}, bots: "hard" }, nextWord);

  /** All that a bot's move takes: finding its turn, choosing, and making the move. */
  function move() {
    const [turn] = dueBots(game);
    const position = turn?.position ?? positionOf(game);
    if (!position) return "over";
    const key = "leader" in position ? "play" : "pass";
    if (turn) {
      game = makeBotMove(game, turn, choose("hard", position, null, network), nextWord);
      return new Position(position).legalPlays().length === 1 ? "forced" : key;
    }
    const cards = choose("easy", position, () => nextWord() / 2 ** 32, null);
    const { decision } = view(game, {});
    const choice = { [key]: key === "play" ? cards[0] : cards };
    game = makeMove(game, { id: decision, decision, ...choice }, nextWord);
    return "player";
  }

  port.onmessage = function timedMove() {
    port.postMessage(move());
  };
};
