// The moderators' announcement: a strip that heads the page, and so covers nothing.
import { peek } from "../../lib/api.js";
import { el } from "../../lib/dom.js";
import { language, t } from "../../lib/i18n.js";
import { redraw } from "../../lib/redraw.js";
import * as settings from "../../lib/settings.js";

/** @import { Announced, Announcement } from "../../lib/api-types.js" */

const POLL_MS = 120_000;
const DISMISSED = "dismissedAnnouncement";

// There from the start, since a screen reader speaks only the changes of a region that it knows.
const strip = el("div", { id: "announcement", "aria-live": "polite" });
document.body.prepend(strip);
settings.subscribe(DISMISSED, draw);
new ResizeObserver(([{ contentRect }]) => {
  document.documentElement.style.setProperty("--announcement", `${contentRect.height}px`);
}).observe(strip);

/** @type {Announcement | null} */
let current = null;
let heardAt = 0;
let ending = 0;

/** @param {Announced} news */
export function hearAnnouncement({ announcement, now }) {
  heardAt = performance.now();
  current = announcement;
  clearTimeout(ending);
  // By the server's clock: a phone's may be hours out.
  const end = () => hearAnnouncement({ announcement: null, now });
  if (announcement) ending = setTimeout(end, announcement.until - now);
  draw();
}

export async function askForAnnouncement() {
  const askedAt = performance.now();
  const news = await peek("/api/announcement").catch(() => null);
  if (news && heardAt <= askedAt) hearAnnouncement(news);
}

/** For a page that has no socket to be told on. */
export function pollAnnouncement(isNeeded = () => true) {
  const ask = () => !document.hidden && isNeeded() && askForAnnouncement();
  setInterval(ask, POLL_MS);
  document.addEventListener("visibilitychange", ask);
  askForAnnouncement();
}

function draw() {
  const shown = current?.id === settings.get(DISMISSED, "") ? null : current;
  redraw(strip, shown, () => shown && content(shown));
}

/** @param {Announcement} announcement */
function content({ id, texts }) {
  const lang = [language, "en", ...Object.keys(texts)].find((code) => code in texts) ?? "";
  const title = t("Announcement");
  const onclick = () => settings.set(DISMISSED, id);
  return el(
    "aside",
    { "aria-label": title },
    // Focus unfolds a text that has been cut short.
    el("p", { tabindex: 0 }, el("b", {}, `${title}:`), " ", el("bdi", { lang }, texts[lang])),
    el("button", { class: "dialog-close", "aria-label": t("Close the announcement"), onclick }),
  );
}
