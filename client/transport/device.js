/** A table on this device: the engine plays it, and each move is saved before it is shown. */

import { ApiError, api } from "../lib/api.js";
import { keepCatchingUp, sendGame } from "./catch-up.js";
import * as coach from "./device-coach.js";
import { gameAddress, newGameAddress } from "./device-games.js";
import { warmUp } from "./engine.js";
import { gone, KeptGame } from "./kept-game.js";
import { PLAYER_CHANGED } from "./known-player.js";
import { inTime } from "./patience.js";
import { onNews } from "./saved-games.js";
import { termsOf } from "./terms.js";

/** @import { Action } from "../engine/worker.js" */
/** @import { Listener, Transport } from "./transport.js" */

/** After these the game cannot go on in this page. */
const FATAL = ["no_saved_game", "newer_game", "damaged_game"];

/**
 * Opens, or deals, the game that the page's address names.
 * @returns {Promise<Transport>}
 */
export async function deviceTransport() {
  warmUp();
  const id = location.pathname.split("/")[2];
  const wish = new URLSearchParams(location.hash.slice(1)).get("new");
  const kept = await KeptGame.open(id, wish && JSON.parse(wish));
  // Back or a reload must not deal again under this id, after the game was cleared.
  history.replaceState(null, "", gameAddress(id));

  /** @type {Listener} */
  let listener;
  /** @type {object | null} */
  let shown = null;
  const closed = new AbortController();

  function show() {
    if (shown === kept.view || closed.signal.aborted) return;
    shown = kept.view;
    listener.onView(kept.view);
  }

  /** @param {ApiError} error */
  function end(error) {
    closed.abort();
    listener.onTurnedAway(error);
  }

  const refresh = () => kept.refresh().then(show, end);

  /**
   * @param {Action} action
   * @param {() => void} [onSaved]
   */
  async function act(action, onSaved) {
    try {
      await kept.change(action);
      onSaved?.();
    } catch (error) {
      if (error instanceof ApiError && FATAL.includes(error.code)) end(error);
      throw error;
    } finally {
      show();
    }
    if (kept.view.phase === "over") catchUp();
    return kept.view;
  }

  function catchUp() {
    if (kept.isStored) keepCatchingUp();
    else if (kept.saved.report) sendGame(kept.saved).catch(() => {});
  }

  /** The table that has my finished hands, all of them sent. */
  async function table() {
    await kept.refresh();
    return inTime(sendGame(kept.saved)).catch((error) => {
      throw error.code === "offline" ? new ApiError("review_offline", 0, error.message) : error;
    });
  }

  return {
    device: kept,
    open(opener) {
      listener = opener;
      const { signal } = closed;
      const stopListening = onNews((news) => {
        // A game that storage never took must go as well.
        if (news.what === "cleared" && kept.saved.owner?.id !== news.spared) end(gone());
        else if (news.what === "cleared" || news.id === id) refresh();
      });
      signal.addEventListener("abort", stopListening);
      // A frozen tab hears no news.
      document.addEventListener("visibilitychange", () => document.hidden || refresh(), { signal });
      addEventListener("online", () => kept.isStored || catchUp(), { signal });
      addEventListener(PLAYER_CHANGED, () => kept.reintroduce().then(show, end), { signal });
      show();
      keepCatchingUp();
    },
    close: () => closed.abort(),
    move(move) {
      act({ move }, listener.onSaved).catch((error) => listener.onRefusal(error.code, true));
    },
    takeBack: (choice) => act({ takeBack: choice }),
    hint: (decision) => coach.hint(kept.saved.game, decision),
    blunder: (move) => coach.blunder(kept.saved.game, move),
    finishedHands: async () => (await api("GET", `/api/tables/${await table()}/hands`)).hands,
    review: async (hand) => api("POST", `/api/tables/${await table()}/review`, { hand }),
    reviewAddress: async (fragment) => `/t/${await table()}/review${fragment}`,
    // No bot ever covers my seat here, and none is held for me.
    resume: async () => {},
    leave: async () => {},
    giveUp: () => act({ giveUp: true }),
    playAgain: async () => newGameAddress(termsOf(kept.view)),
  };
}
