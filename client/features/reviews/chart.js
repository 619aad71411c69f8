/** The chart of a hand: the points that a seat could expect after each of its decisions. */

import { el } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { svg } from "../../lib/icons.js";
import { firstStep, lastStep, momentAt } from "../replays/moment.js";
import { shownHand, state, stepOf } from "../replays/state.js";
import { tenths } from "./costs.js";
import { SIGNS } from "./verdict.js";
import { isFault } from "./versus.js";

/** @import { HandReview } from "../../lib/api-types.js" */

const [WIDTH, HEIGHT] = [320, 132];
const [LEFT, RIGHT, TOP, BOTTOM] = [28, 308, 12, 112];

/** @param {number} step */
function xOf(step) {
  const hand = shownHand();
  const cards = hand.record.deal.flat().length;
  // The pass gets the room of a whole trick.
  const start = firstStep(hand) * hand.seats.length;
  return LEFT + (((step < 0 ? start : step) - start) / (cards - start)) * (RIGHT - LEFT);
}

/**
 * @param {HandReview} review
 * @param {(step: number) => void} onPick
 */
export function handChart({ chart }, onPick) {
  const hand = shownHand();
  const steps = Array.from({ length: lastStep(hand) + 1 }, (_, step) => step);
  const taken = steps.map((step) => momentAt(hand, step).points[state.seat]);
  const values = [...taken, ...chart.map(({ expected }) => expected)];
  const least = Math.floor(Math.min(0, Math.round(Math.min(...values))) / 10) * 10;
  const most = Math.ceil(Math.max(10, ...values) / 10) * 10;
  /** @param {number} points */
  const yOf = (points) => BOTTOM - ((points - least) / (most - least)) * (BOTTOM - TOP);

  const levels = [least, (least + most) / 2, most].flatMap((points) => [
    svg("path", { class: "rule", d: `M${LEFT} ${yOf(points)}H${RIGHT}` }),
    svg(
      "text",
      { class: "level", x: LEFT - 9, y: yOf(points) + 3.5 },
      `${points}`.replace("-", "−"),
    ),
  ]);
  const tricks = hand.record.deal[0].flatMap((_, at) => {
    const x = xOf((at + 0.5) * hand.seats.length);
    return at % 2 ? [] : svg("text", { x, y: HEIGHT - 3 }, `${at + 1}`);
  });
  const stairs = taken.map((points, step) => `H${xOf(step)}V${yOf(points)}`).join("");
  const spots = chart.map((point) => ({ ...point, x: xOf(stepOf(point)), y: yOf(point.expected) }));
  const dots = spots.flatMap(({ x, y, grade }) => {
    const dot = svg("circle", {
      cx: x,
      cy: y,
      r: isFault({ grade }) ? 8 : 3,
      "data-grade": grade ?? "",
    });
    if (!grade || !isFault({ grade })) return dot;
    return [dot, svg("text", { class: "sign", x, y: y + 3.5 }, SIGNS[grade])];
  });
  const label = t("Points to expect after each decision: {points}", {
    points: chart.map(({ expected }) => tenths(expected)).join(", "),
  });
  const picture = svg(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label },
    ...levels,
    ...tricks,
    svg("path", { class: "taken", d: `M${LEFT} ${yOf(0)}${stairs}V${yOf(0)}z` }),
    svg("path", { class: "cursor", d: `M0 ${TOP - 6}V${BOTTOM + 4}` }),
    svg("polyline", { points: spots.map(({ x, y }) => `${x},${y}`).join(" ") }),
    ...dots,
  );
  picture.addEventListener("click", ({ clientX }) => {
    const { left, width } = picture.getBoundingClientRect();
    /** @param {{x: number}} spot */
    const distance = ({ x }) => Math.abs(x - ((clientX - left) / width) * WIDTH);
    const [nearest] = [...spots].sort((one, other) => distance(one) - distance(other));
    if (nearest) onPick(stepOf(nearest));
  });
  const key = el(
    "figcaption",
    { class: "soft" },
    el("span", { class: "key-expected" }, t("Points to expect")),
    el("span", { class: "key-taken" }, t("Points taken")),
    el("span", {}, t("By trick")),
  );
  return el("figure", { class: "hand-chart" }, picture, key);
}

export function drawCursor() {
  const cursor = document.querySelector(".hand-chart .cursor");
  cursor?.setAttribute("transform", `translate(${xOf(state.step)})`);
}
