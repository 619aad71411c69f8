import { language } from "../../lib/i18n.js";

/** Start the service worker, where there is one: a browser has none on plain http. */
export function installOfflinePage() {
  const { build } = document.documentElement.dataset;
  const register = () =>
    navigator.serviceWorker
      ?.register(`/service-worker.js?build=${build}&lang=${language}`)
      .catch(() => {}); // A private window may refuse, and play does not need it.
  // After the page has loaded, so that it takes nothing from a slow link.
  if (document.readyState === "complete") register();
  else addEventListener("load", register);
}
