// Takes a player to their table, once for each round: after that they may look at the standings.
import { api } from "../../lib/api.js";

/** @import { TournamentView } from "../../lib/api-types.js" */

const TABLE = "begum.tournament-table";
const AWAITED = "begum.tournament";
const POLL_MS = 2000;

/**
 * @param {string} tournament
 * @param {string} table
 */
export function noteArrival(tournament, table) {
  sessionStorage.setItem(AWAITED, tournament);
  sessionStorage.setItem(TABLE, table);
}

/** @param {TournamentView} view */
export function isIn({ me }) {
  return me?.status === "playing" || me?.status === "away";
}

/**
 * The table at which I am to play now, if there is one.
 * @param {TournamentView} view
 */
export function tableInPlay(view) {
  return isIn(view) && view.phase === "playing" && !view.table_over ? view.table : null;
}

/** @param {TournamentView} view */
export function goToNewTable(view) {
  if (!view.me) return;
  if (!isIn(view) || view.phase === "over") {
    if (sessionStorage.getItem(AWAITED) !== view.id) return;
    for (const key of [AWAITED, TABLE]) sessionStorage.removeItem(key);
    return;
  }
  sessionStorage.setItem(AWAITED, view.id);
  const table = tableInPlay(view);
  if (!table || sessionStorage.getItem(TABLE) === table) return;
  noteArrival(view.id, table);
  location.assign(`/t/${table}`);
}

/** For the pages on which a player may spend a break: their last table, and a replay. */
export async function awaitNextRound() {
  const id = awaitedTournament();
  if (!id) return;
  const view = await api("GET", `/api/tournaments/${id}?brief=true`).catch(() => null);
  if (view) goToNewTable(view);
  if (!view || view.me) setTimeout(awaitNextRound, POLL_MS);
}

function awaitedTournament() {
  try {
    return sessionStorage.getItem(AWAITED);
  } catch {
    return null; // A browser that refuses cookies has no storage, and can still show a replay.
  }
}
