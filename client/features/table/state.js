/** The table's one state object. Modules change it through `update` and draw from it. */

/**
 * @typedef {object} State
 * @property {import("../../lib/api-types.js").View | null} view The newest view from the server.
 * @property {import("./scene.js").Scene | null} scene What is on show, which may lag behind it.
 * @property {import("./scene.js").Move | null} move My move that no view has confirmed yet.
 * @property {string[]} raised The cards chosen for the pass, or the one tapped once.
 * @property {string | null} premove The card to play as soon as it is my turn.
 * @property {boolean} takingBack Whether a take-back is on its way, so that no move may be made.
 * @property {string[]} highlighted Cards that a hint or a lesson points at.
 * @property {boolean} guided Whether only the highlighted cards may be chosen, as in a lesson.
 * @property {string | null} objection Why my last try did not work.
 * @property {number} scoreSeen The number of the last hand whose score I have left.
 * @property {string | null} seatedAs Who I was when this page last had a seat.
 * @property {boolean} connected
 * @property {string | null} noRoom The error with which a busy server last refused my socket.
 * @property {number} clockOffset The server's clock less this device's, in milliseconds.
 */

/**
 * The state while a game is on show.
 * @typedef {State & {
 *   view: import("../../lib/api-types.js").View,
 *   scene: import("./scene.js").Scene,
 * }} Game
 */

/** @type {State} */
export const state = {
  view: null,
  scene: null,
  move: null,
  raised: [],
  premove: null,
  takingBack: false,
  highlighted: [],
  guided: false,
  objection: null,
  scoreSeen: 0,
  seatedAs: null,
  connected: true,
  noRoom: null,
  clockOffset: 0,
};

/** @type {Set<(game: Game) => void>} */
const watchers = new Set();
/** @type {Set<() => void>} */
const constantWatchers = new Set();

/** The state, if a game is on show. */
export function currentGame() {
  return state.view && state.scene ? /** @type {Game} */ (state) : null;
}

/** @param {Partial<State>} change */
export function update(change) {
  Object.assign(state, change);
  for (const watcher of constantWatchers) watcher();
  const game = currentGame();
  if (game) for (const watcher of watchers) watcher(game);
}

/**
 * Calls `watcher` after every change while a game is on show.
 * @param {(game: Game) => void} watcher
 */
export function watch(watcher) {
  watchers.add(watcher);
}

/**
 * Calls `watcher` after every change, in the waiting room too.
 * @param {() => void} watcher
 */
export function watchAlways(watcher) {
  constantWatchers.add(watcher);
}

/**
 * Waits until something is true of the state.
 * @param {() => boolean} isTrue
 * @returns {Promise<void>}
 */
export function until(isTrue) {
  return new Promise((resolve) => {
    const check = () => {
      if (!isTrue()) return;
      constantWatchers.delete(check);
      resolve();
    };
    constantWatchers.add(check);
    check();
  });
}

/**
 * Whether the cards that I have chosen were for a turn that a new view does away with: a move was
 * taken back, or my decision was made by another tab or by the timer.
 * @param {import("../../lib/api-types.js").View} next
 */
export function outdatesChoice(next) {
  const { view, move } = state;
  if (!view) return false;
  if (view.decision && view.decision !== next.decision) return move?.decision !== view.decision;
  const isPassUndone = next.passed.length < view.passed.length;
  return isPassUndone || view.plays.some((card, at) => next.plays[at] !== card);
}

/**
 * The decision that is mine to make, once the show has reached it.
 * @param {Game} game
 */
export function myDecision({ view, scene, move, takingBack }) {
  if (takingBack) return null;
  if (move?.decision === view.decision || scene.story.number !== view.number) return null;
  const isReached =
    view.phase === "passing"
      ? scene.stage === "choosing"
      : scene.stage === "playing" &&
        scene.played === view.plays.length &&
        scene.gathered === view.takers.length;
  return isReached ? view.decision : null;
}
