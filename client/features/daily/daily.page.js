/** The page of one day's deals. It keeps up with `expert`, with other players and with midnight. */

import "../site/site.page.js";
import { api } from "../../lib/api.js";
import { el, fill, find } from "../../lib/dom.js";
import { explain } from "../../lib/errors.js";
import { say, showTrouble } from "../../lib/format.js";
import { t } from "../../lib/i18n.js";
import { drawBand } from "./band.js";
import { drawCalendar } from "./calendar.js";
import { drawField } from "./field.js";
import { drawHands } from "./hands.js";
import { drawSeal } from "./seal.js";
import { drawStandings } from "./standings.js";

/** @import { DailyDay, DailyToday } from "../../lib/api-types.js" */

const SOON_MS = 3000;
const LATER_MS = 60_000;

const { date } = find("#day").dataset;
let timer = 0;
let asked = 0;
let awaitsExpert = false;

async function refresh() {
  clearTimeout(timer);
  const turn = ++asked;
  let wait = LATER_MS;
  try {
    /** @type {[DailyToday, DailyDay | null]} */
    const [today, dated] = await Promise.all([
      api("GET", "/api/daily"),
      date ? api("GET", `/api/daily/${date}`) : null,
    ]);
    if (turn !== asked) return;
    await draw(dated ?? today, today);
    showTrouble();
    wait = Math.min(awaitsExpert ? SOON_MS : LATER_MS, today.turns_at - today.now + SOON_MS);
  } catch (error) {
    const { code } = /** @type {{code?: string}} */ (error);
    if (code === "no_day") return offerToday(error);
    showTrouble(error);
    if (code === "offline") wait = SOON_MS;
  }
  if (turn === asked) timer = setTimeout(refreshIfSeen, wait);
}

function refreshIfSeen() {
  if (!document.hidden) refresh();
}

/** @param {unknown} error */
function offerToday(error) {
  find("#four").hidden = true;
  const way = el("a", { class: "button primary", href: "/daily" }, t("Today’s deals"));
  fill(find("#mine"), el("p", { role: "alert" }, explain(error)), way);
}

/**
 * @param {DailyDay} day
 * @param {DailyToday} today
 */
async function draw(day, today) {
  const hasExpert = typeof day.result?.expert === "number";
  if (awaitsExpert && hasExpert) say(find("#news"), t("Expert has played your cards."));
  awaitsExpert = day.result !== null && !hasExpert;
  drawBand(day, today);
  drawHands(day);
  drawField(day);
  drawSeal(day, today);
  try {
    await Promise.all([drawStandings(day), drawCalendar(day, today)]);
  } finally {
    find("#details").hidden = false;
  }
}

document.addEventListener("visibilitychange", refreshIfSeen);
refresh();
