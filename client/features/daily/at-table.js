/** A table add-on: the daily deals end in my place among everyone, and lead back to their day. */

import { api } from "../../lib/api.js";
import { t, tn } from "../../lib/i18n.js";
import { addResultNews, onView, setOccasion } from "../table/add-ons.js";
import { placePhrase } from "./phrases.js";

/** @import { DailyDay, View } from "../../lib/api-types.js" */

let isSet = false;
let hasAsked = false;

onView((view) => {
  const isOver = view.phase === "over";
  if (!isSet || isOver) describe(view);
  isSet = true;
  if (isOver && !hasAsked) tellResult(view);
});

/** @param {View} view */
function describe({ belongs_to, totals, seat }) {
  const href = `/daily/${belongs_to?.date}`;
  setOccasion({
    home: { label: t("Daily deals"), href },
    ending: {
      title: tn("{n} point in four hands", "{n} points in four hands", totals[seat ?? 0]),
      actions: [{ label: t("See how you compare"), href }],
    },
  });
}

/** @param {View} view */
async function tellResult({ belongs_to }) {
  hasAsked = true;
  try {
    /** @type {DailyDay} */
    const { result, players } = await api("GET", `/api/daily/${belongs_to?.date}`);
    if (!result) return;
    const { expert } = result;
    const experts = expert !== null && t("Expert: {n}", { n: expert });
    addResultNews([placePhrase(result, players), experts].filter(Boolean).join(" · "));
  } catch {
    hasAsked = false; // The next view, as after reconnecting, asks again.
  }
}
