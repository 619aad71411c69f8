// Opens saved games, which may not be changed, and plays on in each that opens, for so many hands.

import { choose } from "../../client/engine/bots/levels.js";
import * as engine from "../../client/engine/game.js";
import { VERSION } from "../../client/engine/game-format.js";
import { answer, frozen } from "./json-io.js";

function step(game) {
  const [turn] = engine.dueBots(game);
  const cards = choose("easy", turn?.position ?? engine.positionOf(game), () => 0.5, null);
  if (turn) return engine.makeBotMove(game, turn, turn.scripted ?? cards, () => game.seq);
  const { decision } = engine.view(game, {});
  const choice = cards.length > 1 ? { pass: cards } : { play: cards[0] };
  return engine.makeMove(game, { id: `after ${game.seq}`, decision, ...choice }, () => game.seq);
}

function reopened(stored, hands) {
  let game;
  try {
    game = engine.openGame(frozen(stored));
  } catch ({ code, message }) {
    return { code, message };
  }
  const view = engine.view(game, {});
  const last = game.hands.length + hands;
  const isOver = () => !engine.positionOf(game) && !engine.dueBots(game).length;
  while (game.hands.length < last && !isOver()) game = step(game);
  return { view, later: engine.view(game, {}), records: engine.finishedHands(game) };
}

answer(({ games, hands }) => ({
  version: VERSION,
  games: games.map((stored) => reopened(stored, hands)),
}));
