// Opens the site with no connection, and answers a tap on the notification of my turn.
// It stores nothing from /api. docs/offline.md says what is kept, and how a build replaces another.
import {
  dropOlder,
  isOutdated,
  keepNotice,
  keepWhole,
  NOTICE,
  site,
  stored,
  storedPage,
  wholeCache,
} from "./kept-builds.js";

/** @typedef {{request: Request, preloadResponse?: Promise<Response | undefined>}} Navigation */

const worker = /** @type {any} */ (self);
const PROXY_HAS_NO_SERVER = [502, 504];
const DEVICE_GAME = /^\/d\/[0-9a-f]{16}$/;
// How long the server may take when a kept page would do, and when only the notice would.
const BRIEF_MS = 1500;
const LONG_MS = 10_000;
const NOTES = "notes";

let notingLanguage = Promise.resolve();

/** @param {string} name */
const readNote = async (name) => (await stored(`/${name}`, NOTES))?.text();

/**
 * A worker reads no cookie, and its variables do not last.
 * @param {string} name
 * @param {string} value
 */
async function writeNote(name, value) {
  if ((await readNote(name)) === value) return;
  await (await caches.open(NOTES)).put(`/${name}`, new Response(value));
}

/** @returns {Promise<{url: string, focus(): unknown, postMessage(message: string): void}[]>} */
const tabs = () => worker.clients.matchAll({ type: "window", includeUncontrolled: true });

/** @param {URL} address */
function languageIn({ searchParams }) {
  return site.languages.find((code) => code === searchParams.get("lang"));
}

/**
 * The page that stands in for the server's, and how long to wait for the server first.
 * @param {URL} address
 */
async function standIn(address) {
  // A download is worth any wait.
  if (address.pathname.startsWith("/api/")) return null;
  await notingLanguage;
  const [cacheName, noted] = await Promise.all([wholeCache(), readNote("language")]);
  const language = languageIn(address) ?? noted ?? "";
  const isGame = DEVICE_GAME.test(address.pathname);
  const path = isGame ? "/d/" : address.pathname;
  const isOfATable = address.searchParams.has("table");
  const kept = cacheName && !isOfATable && (await storedPage(path, language, cacheName));
  if (!kept) return { page: await storedPage(NOTICE, language, cacheName), patience: LONG_MS };
  // A game must have the build whose engine is here. A query is best read by the server.
  const isAsGood = isGame || !(address.search || (await isOutdated(cacheName)));
  return { page: kept, patience: isAsGood ? 0 : BRIEF_MS };
}

/** @param {Navigation} event */
async function answerPage({ request, preloadResponse }) {
  const preloaded = preloadResponse?.catch(() => Response.error());
  // Storage that has gone wrong must not take the site with it.
  const { page, patience } = (await standIn(new URL(request.url)).catch(() => null)) ?? {};
  if (page && !patience) return page;
  const fromServer = (async () => (await preloaded) ?? fetch(request))();
  if (!page) return fromServer;
  const tooLate = new Promise((resolve) => setTimeout(resolve, patience));
  const response = await Promise.race([fromServer, tooLate]).catch(() => null);
  const isLost = !response || response.type === "error";
  return isLost || PROXY_HAS_NO_SERVER.includes(response.status) ? page : response;
}

/**
 * @param {Request} request
 * @param {boolean} isOfAnyBuild A static file's address names its build.
 */
async function answerFile(request, isOfAnyBuild) {
  const find = async () => stored(request, (!isOfAnyBuild && (await wholeCache())) || undefined);
  return (await find().catch(() => null)) ?? fetch(request);
}

let keeping = Promise.resolve();

/** @param {{language: string, hasPlayed: boolean, build: string}} news from a page that has opened */
async function hear({ language, hasPlayed, build }) {
  await writeNote("language", language);
  if (hasPlayed) await writeNote("has-played", "yes");
  const keep = (await readNote("has-played")) ? keepWhole : keepNotice;
  // One at a time, so that nothing is fetched twice. After a failure, the next page asks again.
  keeping = keeping.then(keep).catch(() => {});
  await keeping;
  const open = await tabs();
  for (const tab of open) tab.postMessage("kept");
  await dropOlder(open.length > 1 || build !== site.build);
}

/** @param {string} path */
async function showTable(path) {
  const tab = (await tabs()).find(({ url }) => new URL(url).pathname === path);
  await (tab ? tab.focus() : worker.clients.openWindow(path));
}

/** If this fails, the browser keeps the worker that it has, and tries again at the next page. */
async function install() {
  await ((await wholeCache()) ? keepWhole() : keepNotice());
  await worker.skipWaiting();
}

async function takeOver() {
  await dropOlder(true);
  await worker.registration.navigationPreload?.enable();
  await worker.clients.claim();
}

worker.onnotificationclick = (/** @type {any} */ event) => {
  event.notification.close();
  event.waitUntil(showTable(event.notification.tag));
};
worker.oninstall = (/** @type {any} */ event) => event.waitUntil(install());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(takeOver());
worker.onmessage = (/** @type {any} */ event) => event.waitUntil(hear(event.data));
worker.onfetch = (/** @type {any} */ event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  const address = new URL(request.url);
  const isStatic = address.pathname.startsWith("/static/");
  const language = request.destination !== "manifest" && languageIn(address);
  if (language) {
    notingLanguage = writeNote("language", language).catch(() => {});
    event.waitUntil(notingLanguage);
  }
  if (request.mode === "navigate") event.respondWith(answerPage(event));
  else if (isStatic || site.data.includes(address.pathname)) {
    event.respondWith(answerFile(request, isStatic));
  }
};
