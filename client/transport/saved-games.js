/** The games that are kept on this device, in IndexedDB, and the news of them between tabs. */

/**
 * @import { UnfinishedGame } from "../lib/api-types.js"
 *
 * A stored format: every later release must open it. Other pages read all but `game`, and so need
 * no engine.
 * @typedef {object} SavedGame
 * @property {string} id
 * @property {any} game The engine's, which has a version of its own.
 * @property {number} revision One more at each save, so that a tab notices another's move.
 * @property {number} updated
 * @property {Omit<UnfinishedGame, "belongs_to"> | null} listing Its row on the front page, until
 *   it is over.
 * @property {import("../engine/worker.js").Report | null} report What the server is to be sent.
 * @property {number} progress Grows whenever `report` has something new.
 * @property {{id: string, account: boolean} | null} owner Null if this browser had no session.
 * @property {{progress: number, hands: number, table: string} | null} sent
 * @property {{progress: number, build: string, code: string} | null} refused
 *
 * @typedef {{what: "saved" | "sent" | "refused" | "removed", id: string}} NewsOfGame
 * @typedef {NewsOfGame | {what: "cleared", spared: string}} News `spared` is whose games stay.
 */

const DATABASE = "begum";
const GAMES = "games";
const CHANNEL = "begum.games";
/** Safari has been known never to answer. */
const OPENING_LIMIT_MS = 5000;

/** @type {Promise<IDBDatabase> | null} */
let connection = null;

/** @returns {Promise<IDBDatabase>} */
function connect() {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(DATABASE, 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(GAMES, { keyPath: "id" });
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      // An open connection would block a later build's upgrade.
      opening.result.onversionchange = opening.result.onclose = () => {
        opening.result.close();
        connection = null;
      };
      resolve(opening.result);
    };
    setTimeout(() => reject(new Error("The database does not open.")), OPENING_LIMIT_MS);
  });
}

/**
 * @template Result
 * @param {IDBTransactionMode} mode
 * @param {(games: IDBObjectStore) => {result: Result}} work
 * @returns {Promise<Result>} Once the transaction is committed.
 */
async function transact(mode, work) {
  connection ??= connect();
  try {
    const transaction = (await connection).transaction(GAMES, mode);
    const request = work(transaction.objectStore(GAMES));
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    return request.result;
  } catch (error) {
    connection = null;
    throw error;
  }
}

/** @returns {Promise<SavedGame[]>} */
export const allGames = () => transact("readonly", (games) => games.getAll());

/**
 * @param {string} id
 * @returns {Promise<SavedGame | undefined>}
 */
export const readGame = (id) => transact("readonly", (games) => games.get(id));

/**
 * Reads and writes in one transaction, so that no other tab comes between.
 * @param {string} id
 * @param {(stored: SavedGame | undefined) => SavedGame | undefined} change Gives what to store.
 * @returns {Promise<SavedGame | undefined>} What was written, if anything.
 */
export function changeGame(id, change) {
  return transact("readwrite", (games) => {
    /** @type {{result: SavedGame | undefined}} */
    const written = { result: undefined };
    const reading = games.get(id);
    reading.onsuccess = () => {
      written.result = change(reading.result);
      try {
        if (written.result) games.put(written.result);
      } catch {
        games.transaction.abort();
      }
    };
    return written;
  });
}

/** @param {string} id */
export async function removeGame(id) {
  await transact("readwrite", (games) => games.delete(id));
  tell({ what: "removed", id });
}

/**
 * Tells every tab, this one too.
 * @param {News} news
 */
export function tell(news) {
  const channel = new BroadcastChannel(CHANNEL);
  channel.postMessage(news);
  channel.close();
}

/** @param {(news: News) => unknown} listener */
export function onNews(listener) {
  const channel = new BroadcastChannel(CHANNEL);
  channel.onmessage = ({ data }) => listener(data);
  return () => channel.close();
}
