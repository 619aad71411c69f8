/** Sends this device's finished hands to the server, as the person who played them and no other. */

import { ApiError, api, peek } from "../lib/api.js";
import { asOwner, rememberPlayer } from "./known-player.js";
import { allGames, changeGame, removeGame, tell } from "./saved-games.js";

/** @import { Me } from "../lib/api-types.js" */
/** @import { SavedGame } from "./saved-games.js" */

const FIRST_RETRY_MS = 3000;
const LONGEST_RETRY_MS = 120_000;
/** How long a lesson, or a game that is over and sent, still opens at its address. */
const KEPT_MS = 7 * 24 * 60 * 60 * 1000;
/** The statuses that say "not this game". Any other says "not now". */
const FINAL = [400, 409, 413];
const HANDS_AT_A_TIME = 20;
const build = document.documentElement.dataset.build ?? "";

/** Each page asks once who I am, so that the next game dealt offline has the right owner. */
let knowsPlayer = false;

/** @param {SavedGame} saved */
export const isUnsent = ({ progress, sent }) => progress > (sent?.progress ?? 0);

/**
 * A later build tries once more, since the fault may have been ours.
 * @param {SavedGame} saved
 */
export const isRefused = ({ refused, progress }) =>
  refused?.build === build && refused.progress === progress;

/**
 * A guest cannot sign in again, so the next guest of this browser is the same person. An account's
 * games wait for that account.
 * @param {SavedGame} saved
 * @param {Me | null} me
 */
export function isMine({ owner }, me) {
  return !owner || owner.id === me?.id || !(owner.account || me?.account);
}

/**
 * Keeps every tab from sending while `work` runs.
 * @template Result
 * @param {() => Promise<Result>} work
 * @returns {Promise<Result>}
 */
export function exclusively(work) {
  return navigator.locks ? navigator.locks.request("begum.sending", work) : work();
}

async function whoAmI() {
  /** @type {Me | null} */
  const me = await peek("/api/me");
  await notePlayer(me);
  return me;
}

/** @param {Me | null} me As the server has just said. */
export async function notePlayer(me) {
  knowsPlayer = true;
  rememberPlayer(me);
  if (!me) return;
  for (const saved of await allGames().catch(() => [])) {
    const { owner } = saved;
    // A game from before the first session, or of a guest who has signed up since.
    const isNews = !owner || (owner.id === me.id && owner.account !== me.account);
    if (isNews) await amend(saved, { owner: asOwner(me) });
  }
}

/**
 * @param {SavedGame} saved
 * @param {Partial<SavedGame>} change
 */
async function amend(saved, change) {
  Object.assign(saved, change);
  // Unrecorded, a game is only sent again, and the server counts it once.
  await changeGame(saved.id, (stored) => stored && { ...stored, ...change }).catch(() => {});
}

/**
 * @param {SavedGame} saved
 * @param {Me} me
 * @param {number} from How many hands the server is thought to have.
 * @returns {Promise<{id: string, hands: number}>}
 */
async function postHands(saved, me, from) {
  const { hands = [], given_up, ...terms } = saved.report ?? {};
  const to = from + HANDS_AT_A_TIME;
  const isLast = to >= hands.length;
  const part = { first: from + 1, hands: hands.slice(from, to), given_up: given_up && isLast };
  const body = { ...terms, ...part, person: me.id };
  try {
    const answer = await api("POST", `/api/device-games/${saved.id}`, body);
    return isLast ? answer : postHands(saved, me, to);
  } catch (error) {
    if (from === 0 || /** @type {ApiError} */ (error).code !== "hands_missing") throw error;
    return postHands(saved, me, 0);
  }
}

/**
 * @param {SavedGame} saved
 * @param {Me} me
 */
async function upload(saved, me) {
  const { id, report, progress, sent } = saved;
  // With nothing new, the last hand again: the server says which table has them now.
  const from = Math.max(0, Math.min(sent?.hands ?? 0, (report?.hands.length ?? 0) - 1));
  try {
    const { id: table, hands } = await postHands(saved, me, from);
    await amend(saved, { owner: asOwner(me), sent: { progress, hands, table }, refused: null });
    tell({ what: "sent", id });
    return table;
  } catch (error) {
    if (!(error instanceof ApiError) || !FINAL.includes(error.status)) throw error;
    // A proxy's own page has no code of ours, and is no verdict on the game.
    if (error.code === "wrong_person" || error.code === "offline") throw error;
    await amend(saved, { refused: { progress, build, code: error.code } });
    tell({ what: "refused", id });
    throw new ApiError("game_refused", error.status, error.message);
  }
}

/** @returns {Promise<Me>} */
async function becomeGuest() {
  const me = await api("GET", "/api/me");
  await notePlayer(me);
  return me;
}

/**
 * Sends one game, which need not be in storage.
 * @param {SavedGame} saved
 * @returns {Promise<string>} The id of the table that has its finished hands.
 */
export function sendGame(saved) {
  return exclusively(async () => {
    const me = await whoAmI();
    if (!isMine(saved, me)) throw new ApiError("wrong_person", 0, "It is another person's game.");
    if (isRefused(saved)) throw new ApiError("game_refused", 0, "The server has refused it.");
    return upload(saved, me ?? (await becomeGuest()));
  });
}

/** Rejects if something is left that may get through later. */
export function sendUnsent() {
  return exclusively(async () => {
    const games = await allGames().catch(() => []);
    for (const saved of games) {
      const isDone = saved.listing?.kind !== "solo" && !isUnsent(saved);
      if (isDone && Date.now() - saved.updated > KEPT_MS) await removeGame(saved.id);
    }
    const due = games.filter((saved) => isUnsent(saved) && !isRefused(saved));
    if (due.length === 0 && knowsPlayer) return;
    let me = await whoAmI();
    let failure = null;
    for (const saved of due.sort((one, other) => one.updated - other.updated)) {
      if (!isMine(saved, me)) continue;
      me ??= await becomeGuest();
      try {
        await upload(saved, me);
      } catch (error) {
        const { code } = /** @type {ApiError} */ (error);
        if (code === "offline" || code === "rate_limited") throw error;
        // One game that fails must not hold up those after it.
        if (code !== "game_refused") failure = error;
      }
    }
    if (failure) throw failure;
  });
}

let timer = 0;
let failures = 0;
let isListening = false;

/** Sends now, and again whenever that may work, for as long as the page is open. */
export function keepCatchingUp() {
  if (!isListening) {
    isListening = true;
    addEventListener("online", keepCatchingUp);
    document.addEventListener("visibilitychange", keepCatchingUp);
  }
  failures = 0;
  attempt();
}

async function attempt() {
  try {
    await sendUnsent();
  } catch {
    const longest = Math.min(FIRST_RETRY_MS * 2 ** failures++, LONGEST_RETRY_MS);
    clearTimeout(timer);
    timer = setTimeout(attempt, longest * (0.5 + Math.random() / 2));
  }
}
