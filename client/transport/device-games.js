/** What any page may need of games on this device. It does not load the engine. */

import { randomHex } from "../lib/random.js";
import { get } from "../lib/settings.js";
import { allGames } from "./saved-games.js";

/**
 * @import { Rules } from "../lib/api-types.js"
 * @typedef {{rules: Rules, bots: string[]}} Terms `bots` has a level for each seat but mine.
 */

/** @param {string[]} levels */
export function startsOnDevice(levels) {
  return !levels.includes("expert") && !get("keepOnServer", false);
}

/** @param {string} id */
export const gameAddress = (id) => `/d/${id}`;

/**
 * The page at this address deals the game, so it starts even where nothing can be stored.
 * @param {Terms | {practice: object}} wish `practice` is a body of POST /api/practice.
 */
export function newGameAddress(wish) {
  return `${gameAddress(randomHex(8))}#new=${encodeURIComponent(JSON.stringify(wish))}`;
}

/** Newest first. */
export async function unfinishedGames() {
  const games = await allGames().catch(() => []);
  return games
    .flatMap(({ id, listing, updated }) =>
      listing ? { ...listing, updated, address: gameAddress(id) } : [],
    )
    .sort((one, other) => other.updated - one.updated);
}

/**
 * Where the game goes on whose finished hands are that table's, if it is on this device.
 * @param {string} tableId
 */
export async function addressOfTable(tableId) {
  const game = (await allGames().catch(() => [])).find(({ sent }) => sent?.table === tableId);
  return game && gameAddress(game.id);
}
