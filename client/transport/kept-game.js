/**
 * One tab's copy of a saved game. A change is stored only over the revision that it was made from,
 * so two tabs never fork a game. While storage fails, the copy goes on alone.
 */

import { ApiError } from "../lib/api.js";
import { ask } from "./engine.js";
import { asOwner, knownPlayer } from "./known-player.js";
import { changeGame, readGame, tell } from "./saved-games.js";

/** @import { Action, Outcome } from "../engine/worker.js" */
/** @import { View } from "../lib/api-types.js" */
/** @import { SavedGame } from "./saved-games.js" */

export const gone = () => new ApiError("no_saved_game", 0, "The game is not on this device.");

export class KeptGame {
  /** Whether storage has the game as it stands here. */
  isStored = true;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /**
   * @param {SavedGame} saved Its revision is 0 if it was never stored.
   * @param {View} view
   */
  constructor(saved, view) {
    this.saved = saved;
    this.view = view;
  }

  /**
   * @param {string} id
   * @param {object | null} wish What to deal, if there is no such game yet.
   */
  static async open(id, wish) {
    const stored = await readGame(id).catch((cause) => {
      if (!wish) throw new ApiError("cannot_read_games", 0, String(cause));
    });
    if (stored) return new KeptGame(stored, await ask("view", stored.game, profile()));
    if (!wish) throw gone();
    const outcome = await ask("deal", id, wish, profile());
    const { view, ...facts } = outcome;
    const owner = asOwner(knownPlayer());
    const saved = { id, revision: 0, updated: 0, owner, sent: null, refused: null, ...facts };
    const kept = new KeptGame(saved, view);
    if (!(await kept.#store(outcome))) await kept.refresh();
    return kept;
  }

  /**
   * Resolves once my action, and the bots' answers to it, are stored or could not be.
   * @param {Action} action
   */
  change(action) {
    return this.#inTurn(async () => {
      do await this.#read();
      while (!(await this.#store(await ask("act", this.saved.game, action, profile()))));
    });
  }

  /** Takes in what other tabs have done. */
  refresh() {
    return this.#inTurn(() => this.#read());
  }

  /** Takes in my new name or portrait. */
  reintroduce() {
    return this.#inTurn(async () => {
      this.view = await ask("view", this.saved.game, profile());
    });
  }

  /** @param {() => Promise<void>} work */
  #inTurn(work) {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => {});
    return done;
  }

  async #read() {
    const stored = await readGame(this.saved.id).catch(() => null);
    if (stored === undefined && this.saved.revision > 0) throw gone();
    if (!stored) return;
    if (stored.revision === this.saved.revision) {
      const { owner, sent, refused } = stored;
      if (this.isStored) Object.assign(this.saved, { owner, sent, refused });
      return;
    }
    this.view = await ask("view", stored.game, profile());
    this.saved = stored;
    this.isStored = true;
  }

  /**
   * @param {Outcome} outcome
   * @returns {Promise<boolean>} False if another tab was first.
   */
  async #store({ view, ...facts }) {
    const { id, revision } = this.saved;
    const changed = { ...facts, updated: Date.now() };
    try {
      const written = await changeGame(id, (stored) => {
        if ((stored?.revision ?? 0) !== revision) return undefined;
        return { ...(stored ?? this.saved), ...changed, revision: revision + 1 };
      });
      if (!written) return false;
      this.saved = written;
      this.isStored = true;
      tell({ what: "saved", id });
    } catch {
      this.saved = { ...this.saved, ...changed };
      this.isStored = false;
    }
    this.view = view;
    return true;
  }
}

function profile() {
  const { id = null, name = null, portrait = null } = knownPlayer() ?? {};
  return { id, name, portrait };
}
