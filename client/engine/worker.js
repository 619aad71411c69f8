/**
 * The Web Worker in which games on the device are played, so that no frame waits for a bot.
 * It keeps no game: each request brings one, and the page stores what comes back.
 *
 * @import { HandRecord, Rules } from "../lib/api-types.js"
 * @import { Game, Move } from "./game.js"
 * @import { PositionJson } from "./rules/position.js"
 * @import { Profile } from "./view.js"
 *
 * @typedef {{move: Move} | {takeBack: string[]} | {giveUp: true}} Action
 * @typedef {Awaited<ReturnType<typeof afterBots>>} Outcome
 * @typedef {typeof requests} Requests
 *
 * @typedef {object} Report The game so far, as `POST /api/device-games/{id}` takes it.
 * @property {Rules} rules
 * @property {string[]} bots
 * @property {number} seat
 * @property {HandRecord[]} hands
 * @property {boolean} assisted
 * @property {boolean} given_up
 */

import { choose, networkHint, readNetwork } from "./bots/levels.js";
import * as games from "./game.js";
import { Refusal } from "./rules/refusal.js";

/** @type {Promise<ReturnType<typeof readNetwork>> | null} */
let network = null;

function loadNetwork() {
  network ??= fetch(new URL("policy.npz", location.href))
    .then(async (answer) => readNetwork(await answer.arrayBuffer()))
    .catch((cause) => {
      network = null;
      throw new Refusal("offline", `The network's weights did not arrive. ${cause}`);
    });
  return network;
}

/**
 * Lets the bots move until it is the player's turn, so a stored game never waits for a bot.
 * @param {Game} before
 * @param {Profile} profile
 */
async function afterBots(before, profile) {
  let game = before;
  for (let [turn] = games.dueBots(game); turn; [turn] = games.dueBots(game)) {
    const weights = turn.level === "hard" ? await loadNetwork() : null;
    const cards = turn.scripted ?? choose(turn.level, turn.position, Math.random, weights);
    game = games.makeBotMove(game, turn, cards);
  }
  const view = games.view(game, profile);
  const progress = game.practice ? 0 : view.sheet.length + Number(game.given_up);
  const report = progress > 0 ? reportOf(game, view.assisted) : null;
  const { id, kind, phase, rules, number, totals, seats } = view;
  const row = { id, kind, phase, rules, number, totals, seats, seat: game.seat };
  const listing = phase === "over" ? null : { ...row, my_turn: true, updated: 0 };
  return { game, view, listing, report, progress };
}

/**
 * @param {Game} game
 * @param {boolean} assisted
 * @returns {Report}
 */
function reportOf(game, assisted) {
  const { rules, seat, given_up } = game;
  const bots = game.bots.filter((_, at) => at !== seat);
  return { rules, bots, seat, hands: games.finishedHands(game), assisted, given_up };
}

/**
 * @param {Game} game
 * @param {Action} action
 */
function afterAction(game, action) {
  if ("move" in action) return games.makeMove(game, action.move);
  return "takeBack" in action ? games.takeBack(game, action.takeBack) : games.giveUp(game);
}

const requests = {
  /**
   * @param {string} id
   * @param {any} wish Rules and bots, or a `practice`.
   * @param {Profile} profile
   */
  deal(id, { practice, rules, bots }, profile) {
    const game = practice
      ? games.newPractice({ ...practice, id })
      : games.newGame({ id, rules, bots });
    return afterBots(game, profile);
  },

  /**
   * @param {unknown} stored
   * @param {Profile} profile
   */
  view(stored, profile) {
    const game = games.openGame(stored);
    // Now, so that the first move need not wait. If it fails, that move tries again.
    if (game.bots.includes("hard")) loadNetwork().catch(() => {});
    return games.view(game, profile);
  },

  /**
   * @param {Game} game
   * @param {Action} action
   * @param {Profile} profile
   */
  act: (game, action, profile) => afterBots(afterAction(game, action), profile),

  /**
   * @param {Game} game
   * @param {string} decision
   */
  position(game, decision) {
    const position = games.view(game, {}).decision === decision && games.positionOf(game);
    if (!position) throw new Refusal("stale_decision", "That decision is not open.");
    return position;
  },

  /** @param {PositionJson} position */
  hint: async (position) => networkHint(position, await loadNetwork()),
};

self.onmessage = async ({ data: { number, name, values } }) => {
  try {
    postMessage({ number, result: await /** @type {any} */ (requests)[name](...values) });
  } catch (error) {
    const code = error instanceof Refusal ? error.code : "engine_failed";
    postMessage({ number, error: { code, message: String(error) } });
  }
};
