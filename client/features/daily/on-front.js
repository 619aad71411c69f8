/** Today's deals on the front page: one tap deals them, goes on with them, or shows the result. */

import { api } from "../../lib/api.js";
import { whileBusy } from "../../lib/controls.js";
import { find } from "../../lib/dom.js";
import { inALine } from "../../lib/format.js";
import { t } from "../../lib/i18n.js";
import { unlessCutOff } from "../site/connection.js";
import { placePhrase, pointsPhrase, streakPhrase } from "./phrases.js";

/** @import { DailyToday } from "../../lib/api-types.js" */

const link = find("#today");
const [title, detail] = [find("strong", link), find("small", link)];
const invitation = { title: title.textContent, detail: detail.textContent };

export async function showToday() {
  /** @type {DailyToday | null} */
  const today = await api("GET", "/api/daily").catch(() => null);
  // With no answer the button still deals, or says why it cannot.
  if (!today) return;
  const { date, table, result, players } = today;
  const streak = today.streak > 0 && streakPhrase(today.streak);
  find(".leaf", link).textContent = `${Number(date.slice(8))}`;
  link.dataset.state = result ? "finished" : table ? "begun" : "new";
  link.setAttribute("href", table && !result ? `/t/${table.id}` : "/daily");
  if (result) {
    title.textContent = t("Today’s deals: {points}", { points: pointsPhrase(result.points) });
    detail.textContent = inALine([placePhrase(result, players), streak]);
  } else {
    title.textContent = table ? t("Continue today’s deals") : invitation.title;
    detail.textContent = streak || invitation.detail;
  }
}

link.addEventListener("click", (event) => {
  const wantsNewTab = event.ctrlKey || event.metaKey || event.shiftKey;
  if (wantsNewTab || (link.dataset.state ?? "new") !== "new") return;
  event.preventDefault();
  whileBusy(link, async () => {
    const { id } = await unlessCutOff(api("POST", "/api/daily"));
    location.assign(`/t/${id}`);
  });
});
// A phone keeps its tabs overnight.
document.addEventListener("visibilitychange", () => document.hidden || showToday());
