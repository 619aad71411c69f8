// Whether the server can be reached. A kept page opens without it, and so has to ask.
// html[data-offline] is "ready" on a device that works offline, and "now" while it has to.

// In a tunnel a request neither fails nor is answered.
const PATIENCE_MS = 2000;
const GIVE_UP_MS = 10_000;
const AGAIN_MS = 5000;

const page = document.documentElement;
let isAsking = false;

export const isCutOff = () => page.dataset.offline === "now";

/** @param {boolean} isReached */
function note(isReached) {
  const state = isReached ? "ready" : "now";
  if (page.dataset.offline === state) return;
  page.dataset.offline = state;
  dispatchEvent(new Event("begum:connection"));
}

async function ask() {
  if (isAsking || document.hidden) return;
  isAsking = true;
  const late = setTimeout(() => note(false), PATIENCE_MS);
  const signal = AbortSignal.timeout?.(GIVE_UP_MS);
  const answer = await fetch("/healthz", { cache: "no-store", signal }).catch(() => null);
  clearTimeout(late);
  isAsking = false;
  note(answer?.ok ?? false);
}

export function watchConnection() {
  page.dataset.offline = "ready";
  addEventListener("online", ask);
  addEventListener("offline", ask);
  document.addEventListener("visibilitychange", ask);
  setInterval(() => isCutOff() && ask(), AGAIN_MS);
  ask();
}

/**
 * A request that fails as `offline` as soon as the server is found to be out of reach.
 * @template Answer
 * @param {Promise<Answer>} request
 * @returns {Promise<Answer>}
 */
export function unlessCutOff(request) {
  if (!page.dataset.offline) return request;
  return new Promise((resolve, reject) => {
    const check = () => isCutOff() && reject({ code: "offline" });
    const slow = setTimeout(() => (isCutOff() ? check() : ask()), PATIENCE_MS);
    addEventListener("begum:connection", check);
    request.then(resolve, reject).finally(() => {
      clearTimeout(slow);
      removeEventListener("begum:connection", check);
    });
  });
}
