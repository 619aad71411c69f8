/** My result as text for a chat. It has totals and a mark for each hand, and names no card. */

import { actionButton } from "../../lib/controls.js";
import { shortDate } from "../../lib/dates.js";
import { openDialog, toast } from "../../lib/dialog.js";
import { el, find } from "../../lib/dom.js";
import { siteName, t } from "../../lib/i18n.js";
import { placePhrase, pointsPhrase, streakPhrase } from "./phrases.js";
import { toneOf } from "./wording.js";

/** @import { DailyDay, DailyToday } from "../../lib/api-types.js" */

/** They differ in shape as well as in colour, and old phones have them. */
const MARKS = { better: "✅", level: "➖", worse: "❌" };

/**
 * @param {DailyDay} day
 * @param {DailyToday} today
 */
function chatLine({ date, result, players, is_today }, { streak }) {
  if (!result) return "";
  const facts = [
    t("{site}, {date}", { site: siteName, date: shortDate(date) }),
    `${result.hands.map(({ score }) => MARKS[toneOf(score)]).join("")} ${pointsPhrase(result.points)}`,
    result.expert !== null && t("Expert: {n}", { n: result.expert }),
    placePhrase(result, players),
    is_today && streak > 1 && `🔥 ${streakPhrase(streak)}`,
  ];
  return `${facts.filter(Boolean).join(" · ")} ${find("#day").dataset.origin}/daily/${date}`;
}

/**
 * @param {DailyDay} day
 * @param {DailyToday} today
 */
export function openChatLine(day, today) {
  const text = chatLine(day, today);
  const field = el("textarea", { readonly: true, rows: 5 }, text);
  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      // Plain http has no clipboard API, but the old way still works there.
      field.select();
      if (!document.execCommand("copy")) return;
    }
    toast(t("Copied"));
  }
  // Closing the share sheet rejects, and is no fault.
  const share = () => navigator.share({ text }).catch(() => {});
  const note = el("span", {}, t("Paste it in a chat. It gives away no card."));
  const key = t("{better} better than the others, {level} level, {worse} worse.", MARKS);
  const content = [el("label", { class: "field" }, note, field), el("p", { class: "soft" }, key)];
  openDialog(t("Share my result"), el("div", { class: "stack" }, content), {
    actions: [
      ...("share" in navigator ? [actionButton(t("Share"), share)] : []),
      actionButton(t("Copy"), copy, "primary"),
    ],
  });
}
