/** The score sheet: a row a hand and a column a side, in a dialog or beside a wide table. */

import { openDialog } from "../../../lib/dialog.js";
import { el, find } from "../../../lib/dom.js";
import { ruleDifferences } from "../../../lib/house-rules.js";
import { t } from "../../../lib/i18n.js";
import { ICONS, icon } from "../../../lib/icons.js";
import { figure } from "../../../lib/points.js";
import { redraw } from "../../../lib/redraw.js";
import { halvingIn, sheetIn, sidesOf, totalsIn } from "../sides.js";
import { lineSample, scoreChart } from "./chart.js";
import { nameTag } from "./name-tag.js";

/** @import { Game } from "../state.js" */

/** @param {Game} game */
export function openScoreSheet(game) {
  openDialog(t("Score sheet"), scoreSheet(game));
}

/** @param {Game} game */
export function drawSideSheet(game) {
  const { view } = game;
  redraw(find("#side-sheet"), [sheetIn(game), view.seat, view.seats], () => {
    const rules = ruleDifferences(view.rules).map((sentence) => el("li", {}, sentence));
    return [
      el("h2", {}, t("Score sheet")),
      scoreSheet(game),
      rules.length > 0 && el("ul", { class: "table-rules soft" }, rules),
    ];
  });
}

/** @param {Game} game */
function scoreSheet(game) {
  const { view } = game;
  const [sheet, totals, sides] = [sheetIn(game), totalsIn(game), sidesOf(view)];
  const names = sides.map((side, colour) =>
    el(
      "th",
      { scope: "col" },
      side.map((seat) => nameTag(view, seat)),
      lineSample(colour),
    ),
  );
  const rows = sheet.flatMap(({ points, moon }, at) => [
    el(
      "tr",
      {},
      el("th", { scope: "row" }, at + 1),
      sides.map(([seat]) => el("td", {}, figure(points[seat]), moon.includes(seat) && moonMark())),
    ),
    halvingRow(sides.map(([seat]) => halvingIn(view, at, seat))),
  ]);
  const sums = sides.map(([seat]) => el("td", {}, figure(totals[seat])));
  const table = el(
    "table",
    { class: "sheet" },
    el("thead", {}, el("tr", {}, el("th", { scope: "col" }, t("Hand")), names)),
    el("tbody", {}, rows),
    el("tfoot", {}, el("tr", {}, el("th", { scope: "row" }, t("Total")), sums)),
  );
  const goal = el("p", { class: "soft" }, t("The lowest total wins."));
  return el(
    "div",
    { class: "stack" },
    table,
    view.kind !== "practice" && scoreChart(view, sheet),
    goal,
  );
}

/** @param {number[]} changes To each side's total. */
function halvingRow(changes) {
  if (changes.every((change) => change === 0)) return null;
  const cells = changes.map((change) => el("td", {}, change !== 0 && figure(change)));
  return el("tr", { class: "halving" }, el("th", { scope: "row" }, t("halved")), cells);
}

function moonMark() {
  return el("span", { role: "img", "aria-label": t("Shot the moon") }, icon(ICONS.moon));
}
