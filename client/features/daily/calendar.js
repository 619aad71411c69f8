/** A month of days, each a link to its deals. It is one stop for Tab, and the arrows move in it. */

import { api } from "../../lib/api.js";
import { whileBusy } from "../../lib/controls.js";
import { daysAfter, longDate, written } from "../../lib/dates.js";
import { el, find } from "../../lib/dom.js";
import { say } from "../../lib/format.js";
import { t } from "../../lib/i18n.js";
import { redraw } from "../../lib/redraw.js";
import { pointsPhrase } from "./phrases.js";

/** @import { CalendarDay, DailyCalendar, DailyDay, DailyToday } from "../../lib/api-types.js" */

/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 };

const grid = find("#calendar table");
const [earlier, later] = [find("#earlier"), find("#later")];
let month = "";
let chosen = "";
let drawnFor = "";

/**
 * @param {DailyDay} day
 * @param {DailyToday} today
 */
export async function drawCalendar(day, today) {
  const facts = JSON.stringify([day.date, day.table, today.date, today.table, today.unfinished]);
  if (facts === drawnFor) return;
  chosen = day.date;
  await showMonth(chosen.slice(0, 7));
  drawnFor = facts;
}

/** @param {string} wanted */
async function showMonth(wanted) {
  /** @type {DailyCalendar} */
  const calendar = await api("GET", `/api/daily/calendar?month=${wanted}`);
  month = wanted;
  say(find("#month"), written(month, { month: "long", year: "numeric" }));
  earlier.ariaDisabled = `${month <= calendar.first.slice(0, 7)}`;
  later.ariaDisabled = `${month >= calendar.today.slice(0, 7)}`;
  redraw(grid, [calendar, chosen], () => weeks(calendar));
  const stop = grid.querySelector("[aria-current]") ?? grid.querySelector("a");
  if (stop) makeTabStop(stop);
}

/** @param {DailyCalendar} calendar */
function weeks(calendar) {
  const first = `${month}-01`;
  const monday = daysAfter(first, -((new Date(first).getUTCDay() + 6) % 7));
  const all = Array.from({ length: 6 }, (_, week) =>
    Array.from({ length: 7 }, (_, day) => daysAfter(monday, 7 * week + day)),
  );
  const names = all[0].map((date) =>
    el(
      "th",
      { scope: "col", abbr: written(date, { weekday: "long" }) },
      written(date, { weekday: "short" }),
    ),
  );
  /** @param {string} date */
  const cell = (date) => el("td", {}, date.startsWith(month) && square(date, calendar));
  const rows = all
    .filter((week) => week.some((date) => date.startsWith(month)))
    .map((week) => el("tr", {}, week.map(cell)));
  return [el("thead", {}, el("tr", {}, names)), el("tbody", {}, rows)];
}

/**
 * @param {string} date
 * @param {DailyCalendar} calendar
 */
function square(date, { days, first, today }) {
  const day = days.find((each) => each.date === date);
  const number = Number(date.slice(8));
  if (!day || (date < first && !day.table)) return el("span", {}, number);
  const { table, result } = day;
  return el(
    "a",
    {
      href: date === today ? "/daily" : `/daily/${date}`,
      "aria-label": [longDate(date), ...progressOf(day)].join(", "),
      "aria-current": date === chosen ? "page" : null,
      "data-date": date,
      "data-try": table && (result ? (table.ranked ? "ranked" : "unranked") : "begun"),
    },
    number,
    table && el("small", { "data-mark": result?.points ?? "…" }),
  );
}

/** @param {CalendarDay} day */
function progressOf({ table, result }) {
  if (!table) return [];
  if (!result) return [t("Unfinished")];
  return [pointsPhrase(result.points), ...(table.ranked ? [] : [t("Unranked")])];
}

/** @param {Element} stop */
function makeTabStop(stop) {
  for (const link of grid.querySelectorAll("a")) link.tabIndex = link === stop ? 0 : -1;
}

/**
 * @param {HTMLElement} button
 * @param {number} days from the first of this month to a day of the other
 */
function turnMonthOn(button, days) {
  button.addEventListener("click", () => {
    if (button.ariaDisabled === "true" || !month) return;
    whileBusy(button, () => showMonth(daysAfter(`${month}-01`, days).slice(0, 7)));
  });
}

turnMonthOn(earlier, -1);
turnMonthOn(later, 31);
grid.addEventListener("keydown", (event) => {
  const { date } = /** @type {HTMLElement} */ (event.target).dataset;
  if (!date || !(event.key in STEPS) || event.altKey) return;
  event.preventDefault();
  const next = grid.querySelector(`[data-date="${daysAfter(date, STEPS[event.key])}"]`);
  if (!(next instanceof HTMLElement)) return;
  makeTabStop(next);
  next.focus();
});
