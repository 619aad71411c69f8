/** The totals, hand by hand, as lines that climb towards the target. */

import { t } from "../../../lib/i18n.js";
import { svg } from "../../../lib/icons.js";
import { figure } from "../../../lib/points.js";
import { sidesOf } from "../sides.js";

/** @import { View } from "../../../lib/api-types.js" */

const [WIDTH, HEIGHT] = [300, 130];
const MARGIN = { left: 30, right: 10, top: 10, bottom: 20 };
/** In points, for a game with no target. */
const LEAST_HEIGHT = 20;
const MOST_LABELS = 10;
/** Each side has its own dashes too, so that colour is never the only clue. */
const DASHES = ["none", "7 4", "1 5", "10 4 1 4", "3 4"];

/**
 * A short piece of a side's line, to stand by its name.
 * @param {number} colour
 */
export function lineSample(colour) {
  const attributes = { class: "line-sample", viewBox: "0 0 30 6", "aria-hidden": "true" };
  return svg("svg", attributes, line(colour, "2,3 28,3"));
}

/**
 * @param {number} colour
 * @param {string} points
 */
function line(colour, points) {
  return svg("polyline", { points, "data-colour": colour, "stroke-dasharray": DASHES[colour] });
}

/**
 * @param {View} view
 * @param {View["sheet"]} sheet
 */
export function scoreChart(view, sheet) {
  const target = view.rules.hands ? null : (view.rules.target ?? 100);
  const history = [view.seats.map(() => 0), ...sheet.map(({ totals }) => totals)];
  const low = Math.min(...history.flat());
  const high = Math.max(target ?? LEAST_HEIGHT, ...history.flat());
  const hands = Math.max(sheet.length, view.phase === "over" ? 1 : (view.rules.hands ?? 4));
  /** @param {number} hand */
  const x = (hand) => MARGIN.left + (hand / hands) * (WIDTH - MARGIN.left - MARGIN.right);
  /** @param {number} total */
  const y = (total) =>
    MARGIN.top + ((high - total) / (high - low)) * (HEIGHT - MARGIN.top - MARGIN.bottom);

  const top = target ?? high;
  const levels = [...new Set([0, Math.round(top / 2), top])].flatMap((total) => [
    svg("path", {
      class: total === target ? "target" : "level",
      d: `M${x(0)} ${y(total)}H${x(hands)}`,
    }),
    svg("text", { x: x(0) - 6, y: y(total) + 4, "text-anchor": "end" }, figure(total)),
  ]);
  const numbers = Array.from({ length: hands }, (_, at) => at + 1)
    .filter((hand) => hand % Math.ceil(hands / MOST_LABELS) === 0)
    .map((hand) => svg("text", { x: x(hand), y: HEIGHT - 4, "text-anchor": "middle" }, `${hand}`));
  const lines = sidesOf(view).flatMap(([seat], colour) => [
    line(colour, history.map((totals, hand) => `${x(hand)},${y(totals[seat])}`).join(" ")),
    svg("circle", {
      cx: x(sheet.length),
      cy: y(history[sheet.length][seat]),
      r: 3.5,
      "data-colour": colour,
    }),
  ]);

  const attributes = {
    class: "chart",
    viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
    role: "img",
    "aria-label": t("A chart of the totals after each hand"),
  };
  return svg("svg", attributes, ...levels, ...numbers, ...lines.reverse());
}
