/** What the seat knows that the board does not show: the rules, the pass and the tricks so far. */

import { el } from "../../lib/dom.js";
import { ruleDifferences } from "../../lib/house-rules.js";
import { t } from "../../lib/i18n.js";
import { chip } from "../../lib/icons.js";
import { cardList, takerPhrase } from "../../lib/phrases.js";
import { signed } from "../../lib/points.js";
import { seatName } from "../../lib/seat-names.js";
import { passPhrase } from "../table/phrases.js";
import { sittersOf } from "./picture.js";

/** @import { PuzzleView } from "../../lib/api-types.js" */

/** @param {string[]} cards */
export function chips(cards) {
  return el(
    "span",
    { class: "cards", role: "img", "aria-label": cardList(cards) },
    cards.map(chip),
  );
}

/** @param {PuzzleView} view */
export function whatIsKnown(view) {
  const differences = ruleDifferences(view.rules);
  const rules = differences.length ? differences : [t("The standard game, to 100 points.")];
  return el(
    "div",
    { class: "known stack" },
    Boolean(view.rules.hands) && el("p", {}, t("Hand {n}", { n: view.number })),
    thePass(view),
    view.tricks.length ? theTricks(view) : el("p", {}, t("No trick has been taken yet.")),
    el("p", { class: "soft" }, rules.join(" ")),
  );
}

/** @param {PuzzleView} view */
function thePass(view) {
  if (view.passed.length === 0) return el("p", {}, passPhrase(view.direction));
  /** @type {(label: string, cards: string[], arrow: string, seat: number) => HTMLElement} */
  const line = (label, cards, arrow, seat) =>
    el("p", {}, label, " ", chips(cards), ` ${arrow} `, seatName(sittersOf(view), seat));
  return el(
    "div",
    {},
    line(t("You gave"), view.passed, "→", view.pass_to),
    line(t("You got"), view.received, "←", view.pass_from),
  );
}

/**
 * A column for each seat, so that who has run out of a suit can be read downwards.
 * @param {PuzzleView} view
 */
function theTricks(view) {
  const sitters = sittersOf(view);
  const seats = view.totals.map((_, at) => (view.seat + at + 1) % view.totals.length);
  const names = seats.map((seat) => el("th", { scope: "col" }, seatName(sitters, seat)));
  const rows = view.tricks.map((trick, at) => {
    const cells = seats.map((seat) => {
      const place = trick.plays.findIndex((play) => play.seat === seat);
      return el(
        "td",
        { class: `${place === 0 ? "led" : ""} ${seat === trick.taker ? "taker" : ""}` },
        chips([trick.plays[place].card]),
        place === 0 && el("span", { class: "visually-hidden" }, t("Led")),
      );
    });
    const points = el("span", { "aria-hidden": true }, trick.points !== 0 && signed(trick.points));
    const spoken = el("span", { class: "visually-hidden" }, takerPhrase(sitters, trick));
    return el("tr", {}, el("th", { scope: "row" }, at + 1), cells, el("td", {}, points, spoken));
  });
  const key = el(
    "caption",
    { "aria-hidden": true },
    el("span", { class: "led" }, el("span", {}, t("Led"))),
    el("span", { class: "taker" }, el("span", {}, t("Takes it"))),
  );
  const head = el("tr", {}, el("td"), names, el("th", { scope: "col" }, t("Points")));
  return el(
    "table",
    { "aria-label": t("Tricks") },
    key,
    el("thead", {}, head),
    el("tbody", {}, rows),
  );
}
