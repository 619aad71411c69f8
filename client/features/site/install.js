import { language } from "../../lib/i18n.js";

// Someone who presses Play at once is gone by then, and has had a slow link all to themselves.
const DELAY_MS = 3000;
let isStarted = false;

/** Start the service worker, where there is one: a browser has none on plain http. */
export function installOfflinePage() {
  if (isStarted) return;
  isStarted = true;
  const { build } = document.documentElement.dataset;
  const register = () =>
    navigator.serviceWorker
      ?.register(`/service-worker.js?build=${build}&lang=${language}`)
      .catch(() => {}); // A private window may refuse, and play does not need it.
  const registerLater = () => setTimeout(register, DELAY_MS);
  if (document.readyState === "complete") registerLater();
  else addEventListener("load", registerLater);
}
