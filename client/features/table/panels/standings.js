/** How a hand left everyone: what each side took, what that cost, and who leads. */

import { avatar } from "../../../board/seats.js";
import { suitMark } from "../../../lib/card.js";
import { cardName } from "../../../lib/card-names.js";
import { el } from "../../../lib/dom.js";
import { listOf, t, tn } from "../../../lib/i18n.js";
import { chip, ICONS, icon } from "../../../lib/icons.js";
import { figure, signed } from "../../../lib/points.js";
import { ownName } from "../../../lib/seat-names.js";
import { takenTricks } from "../scene.js";
import { colourOf, sidesOf } from "../sides.js";
import { nameTag } from "./name-tag.js";

/** @import { Game } from "../state.js" */
/** @import { Ending, Rules } from "../../../lib/api-types.js" */

/**
 * @param {Game} game
 * @param {Ending} hand
 */
export function standings(game, hand) {
  const { view } = game;
  const sides = sidesOf(view).sort(([one], [other]) => hand.totals[one] - hand.totals[other]);
  const headings = [t("Player"), t("This hand"), t("Total")];
  const rows = sides.map((side) => {
    const [seat] = side;
    const crown = el(
      "span",
      { class: "crown", role: "img", "aria-label": t("Winner") },
      icon(ICONS.crown),
    );
    const names = side.map((partner) => nameTag(view, partner));
    const who = el("div", {}, names, view.winners.includes(seat) && crown, haul(game, side));
    const isMine = view.seat !== null && side.includes(view.seat);
    const row = el(
      "tr",
      { class: isMine ? "mine" : null, "data-colour": colourOf(view, seat) },
      el(
        "th",
        { scope: "row" },
        el("div", { class: "who" }, avatar(ownName(view, seat), colourOf(view, seat)), who),
      ),
      el("td", {}, signed(hand.points[seat])),
      el(
        "td",
        {},
        figure(hand.totals[seat]),
        wasHalved(game, seat) && el("small", {}, t("halved")),
      ),
    );
    if (!view.rules.hands && !view.practice) {
      const reached = Math.max(hand.totals[seat], 0) / (view.rules.target ?? 100);
      row.style.setProperty("--reached", `${100 * reached}%`);
    }
    return row;
  });
  const head = el(
    "tr",
    {},
    headings.map((heading) => el("th", { scope: "col" }, heading)),
  );
  return el("table", { class: "standings" }, el("thead", {}, head), el("tbody", {}, rows));
}

/**
 * @param {Game} game
 * @param {number} seat
 */
function wasHalved({ view }, seat) {
  const [last, before] = [view.sheet.at(-1), view.sheet.at(-2)];
  if (!last || view.practice) return false;
  return last.totals[seat] !== (before?.totals[seat] ?? 0) + last.points[seat];
}

/**
 * The cards besides hearts that are worth showing at this table.
 * @param {Rules} rules
 */
function notableCards({ scoring, jack_of_diamonds }) {
  return [
    "QS",
    ...(scoring === "black_maria" ? ["KS", "AS"] : []),
    ...(jack_of_diamonds ? ["JD"] : []),
  ];
}

/**
 * @param {Game} game
 * @param {number[]} side
 */
function haul({ view, scene }, side) {
  const cards = takenTricks(scene, view.seats.length)
    .filter(({ taker }) => side.includes(taker))
    .flatMap(({ plays }) => plays.map(({ card }) => card));
  if (cards.length === 0) return el("small", { class: "haul" }, t("No tricks"));
  const hearts = cards.filter((card) => card[1] === "H").length;
  const notable = notableCards(view.rules).filter((card) => cards.includes(card));
  const spoken = notable.map(cardName);
  if (hearts > 0) spoken.unshift(tn("{n} heart", "{n} hearts", hearts));
  if (spoken.length === 0) return null;
  return el(
    "small",
    { class: "haul", role: "img", "aria-label": listOf(spoken) },
    hearts > 0 && el("span", { class: "chip", "data-suit": "H" }, suitMark("H"), `×${hearts}`),
    notable.map(chip),
  );
}
