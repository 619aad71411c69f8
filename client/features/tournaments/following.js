// Keeps a page up to date with its tournament.
import "./errors.js";
import { api } from "../../lib/api.js";

/** @import { TournamentView } from "../../lib/api-types.js" */

const POLL_MS = 2000;
const WHEN_OVER_MS = 60_000;
// A change of someone's name changes no version.
const NAMES_LAST_MS = 15_000;

/**
 * @param {string} id
 * @param {(view: TournamentView) => unknown} show
 * @param {(error?: unknown) => void} showTrouble
 */
export function follow(id, show, showTrouble) {
  const path = `/api/tournaments/${id}`;
  /** @type {TournamentView | undefined} */
  let latest;
  let listsAt = 0;
  let clockOffset = 0;
  let timer = 0;

  /** @param {TournamentView} view */
  function adopt(view) {
    // A look that set out before a command may come back after it.
    if (latest && view.version < latest.version) return;
    latest = view;
    clockOffset = view.now - Date.now();
    return show(view);
  }

  /** The lists are most of a view, so they are fetched only when they have changed. */
  async function look() {
    if (latest && Date.now() - listsAt < NAMES_LAST_MS) {
      const brief = await api("GET", `${path}?brief=true`);
      const { version, standings, tables } = latest;
      if (brief.version === version) return { ...brief, standings, tables };
    }
    const view = await api("GET", path);
    listsAt = Date.now();
    return view;
  }

  async function refresh() {
    await look()
      .then(adopt)
      .then(() => showTrouble(), showTrouble);
    clearTimeout(timer);
    timer = setTimeout(refresh, latest?.phase === "over" ? WHEN_OVER_MS : POLL_MS);
  }

  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  refresh();
  return {
    /**
     * @param {string} command
     * @param {object} [body]
     */
    send: async (command, body = {}) => adopt(await api("POST", `${path}/${command}`, body)),
    /** By the server's clock. */
    now: () => Date.now() + clockOffset,
  };
}

/** @typedef {ReturnType<typeof follow>["send"]} Send */
