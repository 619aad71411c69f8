// A page's side of the service worker. docs/offline.md says what it keeps, and when.
import { language } from "./i18n.js";

/** The worker stores this last of all, so it stands for a whole build. */
const WHOLE = "/offline/whole";
const NOTES = /** @type {const} */ (["server-games", "puzzles"]);
const WORKER_DELAY_MS = 3000;

let hasPlayed = false;

/** Whether the engine and the pages are on this device. Plain HTTP has no service worker. */
export async function worksOffline() {
  if (!navigator.serviceWorker?.controller) return false;
  return Boolean(await caches.match(WHOLE).catch(() => null));
}

/**
 * Calls back once this device works offline, which may be now or never.
 * @param {() => unknown} action
 */
export async function whenWorksOffline(action) {
  let isDone = false;
  const check = async () => {
    if (!(await worksOffline()) || isDone) return;
    isDone = true;
    action();
  };
  navigator.serviceWorker?.addEventListener("message", check);
  navigator.serviceWorker?.addEventListener("controllerchange", check);
  await check();
}

/** Starts the service worker if need be, and has it fetch whatever it still lacks. */
function startWorker() {
  const workers = navigator.serviceWorker;
  if (!workers) return;
  // A private window may refuse, and play does not need it.
  workers.register("/service-worker.js").catch(() => {});
  const news = { language, hasPlayed, build: document.documentElement.dataset.build };
  const tell = async () => (await workers.ready).active?.postMessage(news);
  // The one that is active now may be on its way out.
  workers.oncontrollerchange = tell;
  tell();
}

/** Until this is first called, the worker keeps only one small page. */
export function keepForOffline() {
  hasPlayed = true;
  startWorker();
}

/** A first visit has a slow link to itself: someone who presses Play at once is gone by then. */
export function startWorkerSoon() {
  const later = () => setTimeout(startWorker, WORKER_DELAY_MS);
  if (navigator.serviceWorker?.controller) startWorker();
  else if (document.readyState === "complete") later();
  else addEventListener("load", later);
}

/**
 * Something of mine that the site needs when it has no connection.
 * @param {typeof NOTES[number]} name
 * @returns {any} null if there is none
 */
export function readNote(name) {
  try {
    return JSON.parse(localStorage.getItem(`begum.offline.${name}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {typeof NOTES[number]} name
 * @param {unknown} value null takes the note away
 */
export function writeNote(name, value) {
  try {
    if (value === null) localStorage.removeItem(`begum.offline.${name}`);
    else localStorage.setItem(`begum.offline.${name}`, JSON.stringify(value));
  } catch {
    // Storage is blocked or full. The server has the games, and a puzzle may come twice.
  }
}

/** For when the person at this browser changes. The worker's caches hold nothing of anyone's. */
export function forgetMe() {
  for (const name of NOTES) writeNote(name, null);
}
