// A rating over time: one step for each rated game.
import { el } from "../../lib/dom.js";
import { locale } from "../../lib/format.js";
import { tn } from "../../lib/i18n.js";
import { svg } from "../../lib/icons.js";

/** @import { Rating } from "../../lib/api-types.js" */

const [WIDTH, HEIGHT] = [340, 150];
const [LEFT, RIGHT, TOP, BOTTOM] = [38, 8, 10, 24];
const GRID_STEPS = [25, 50, 100, 200, 500, 1000];
const MOST_GRID_LINES = 4;

/** @param {Rating["history"]} history at least one game */
export function ratingChart(history) {
  const ratings = [history[0].before, ...history.map(({ rating }) => rating)];
  const [worst, best, last] = [Math.min(...ratings), Math.max(...ratings), ratings.length - 1];
  const step = GRID_STEPS.find((size) => best - worst < size * (MOST_GRID_LINES - 1)) ?? 1000;
  const [low, high] = [Math.floor(worst / step) * step, (Math.floor(best / step) + 1) * step];
  /** @param {number} game */
  const x = (game) => LEFT + ((WIDTH - LEFT - RIGHT) * game) / last;
  /** @param {number} rating */
  const y = (rating) => TOP + ((HEIGHT - TOP - BOTTOM) * (high - rating)) / (high - low);

  const grid = [];
  for (let rating = low; rating <= high; rating += step) {
    grid.push(
      svg("path", { class: "grid", d: `M${LEFT} ${y(rating)}H${x(last)}` }),
      svg("text", { x: LEFT - 6, y: y(rating) + 4, "text-anchor": "end" }, `${rating}`),
    );
  }
  const day = new Intl.DateTimeFormat(locale, { day: "numeric", month: "short" });
  const [firstDay, lastDay] = [history[0], history[last - 1]].map(({ at }) => day.format(at));
  const line = `M${ratings.map((rating, game) => `${x(game)} ${y(rating)}`).join("L")}`;
  const chart = svg(
    "svg",
    { class: "rating-chart", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, "aria-hidden": "true" },
    ...grid,
    svg("path", { class: "area", d: `${line}V${y(low)}H${LEFT}z` }),
    svg("path", { class: "line", d: line }),
    svg("circle", { cx: x(last), cy: y(ratings[last]), r: 4 }),
    svg("text", { x: LEFT, y: HEIGHT - 4 }, firstDay === lastDay ? "" : firstDay),
    svg("text", { x: x(last), y: HEIGHT - 4, "text-anchor": "end" }, lastDay),
  );
  const summary = tn(
    "From {first} to {now} in {n} game; best {best}.",
    "From {first} to {now} in {n} games; best {best}.",
    last,
    { first: ratings[0], now: ratings[last], best },
  );
  return [chart, el("p", { class: "soft" }, summary)];
}
