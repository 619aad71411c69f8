/** How many players took how many points, with my own column marked. */

import { el, find } from "../../lib/dom.js";
import { t, tn } from "../../lib/i18n.js";
import { redraw } from "../../lib/redraw.js";

/** @import { DailyDay, DailyResult } from "../../lib/api-types.js" */

const WIDTH = 10; // points to a column
const LEAST_COLUMNS = 5;
/** With fewer, the standings say it all. */
const LEAST_PLAYERS = 3;

const section = find("#field");

/** @param {DailyDay} day */
export function drawField({ result, players }) {
  section.hidden = !result || players < LEAST_PLAYERS;
  if (!result) return;
  redraw(find("div", section), [result.field, result.points], () => [
    el("ol", { class: "spread-of-points" }, columns(result)),
    el("p", { class: "soft" }, t("Players, by their points in the four hands.")),
  ]);
}

/** @param {DailyResult} result */
function columns({ field, points }) {
  /** @param {number} total */
  const columnOf = (total) => Math.floor(total / WIDTH);
  const highest = Math.max(points, ...field.map((total) => total.points));
  const counts = Array(Math.max(LEAST_COLUMNS, columnOf(highest) + 1)).fill(0);
  for (const total of field) counts[columnOf(total.points)] += total.players;
  return counts.map((count, at) => {
    const [from, to] = [at * WIDTH, (at + 1) * WIDTH - 1];
    const isMine = at === columnOf(points);
    const spoken = tn(
      "{from} to {to} points: {n} player.",
      "{from} to {to} points: {n} players.",
      count,
      { from, to },
    );
    const column = el(
      "li",
      { class: isMine ? "mine" : null },
      el("span", { class: "visually-hidden" }, spoken),
      isMine && el("b", {}, t("You")),
      el("i", { "aria-hidden": true }, count || ""),
      el("small", { "aria-hidden": true }, from),
    );
    column.style.setProperty("--share", `${count / Math.max(...counts, 1)}`);
    return column;
  });
}
