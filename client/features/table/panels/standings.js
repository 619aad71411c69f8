/** How a hand left everyone: what each side took, what that cost, and who leads. */

import { avatar } from "../../../board/seats.js";
import { suitMark } from "../../../lib/card.js";
import { cardName } from "../../../lib/card-names.js";
import { el } from "../../../lib/dom.js";
import { placeName } from "../../../lib/format.js";
import { listOf, t, tn } from "../../../lib/i18n.js";
import { chip, ICONS, icon } from "../../../lib/icons.js";
import { figure, signed } from "../../../lib/points.js";
import { portraitOf } from "../../../lib/portrait.js";
import { ownName } from "../../../lib/seat-names.js";
import { takenTricks } from "../scene.js";
import { colourOf, halvingIn, sidesOf, winnersOf } from "../sides.js";
import { nameTag } from "./name-tag.js";

/** @import { Game } from "../state.js" */
/** @import { Ending, Rules } from "../../../lib/api-types.js" */

/**
 * @param {Game} game
 * @param {Ending | null} hand Null if the game ended early.
 */
export function standings(game, hand) {
  const { view } = game;
  const { totals } = view;
  const places = view.kind === "practice" ? [] : view.places;
  const sides = sidesOf(view).sort(
    ([one], [other]) => places[one] - places[other] || totals[one] - totals[other],
  );
  const headings = [t("Player"), hand && t("This hand"), t("Total")];
  const rows = sides.map((side) => {
    const [seat] = side;
    const crown = el(
      "span",
      { class: "crown", role: "img", "aria-label": t("Winner") },
      icon(ICONS.crown),
    );
    const names = side.map((partner) => nameTag(view, partner));
    const hasLeft = side.some((partner) => view.left.includes(partner));
    const detail = hasLeft
      ? el("small", { class: "haul" }, t("Left the game"))
      : hand && haul(game, side);
    const who = el("div", {}, names, winnersOf(view).includes(seat) && crown, detail);
    const place = places.length > 0 && el("span", { class: "finish" }, placeName(places[seat]));
    const isMine = view.seat !== null && side.includes(view.seat);
    const roundel = avatar(ownName(view, seat), colourOf(view, seat), portraitOf(view, seat));
    const row = el(
      "tr",
      { class: isMine ? "mine" : null, "data-colour": colourOf(view, seat) },
      el("th", { scope: "row" }, el("div", { class: "who" }, place, roundel, who)),
      hand && el("td", {}, signed(hand.points[seat])),
      el(
        "td",
        {},
        figure(totals[seat]),
        hand && halvingIn(view, view.sheet.length - 1, seat) !== 0 && el("small", {}, t("halved")),
      ),
    );
    if (!view.rules.hands && view.kind !== "practice") {
      const reached = Math.max(totals[seat], 0) / (view.rules.target ?? 100);
      row.style.setProperty("--reached", `${100 * reached}%`);
    }
    return row;
  });
  const head = el(
    "tr",
    {},
    headings.map((heading) => heading && el("th", { scope: "col" }, heading)),
  );
  return el("table", { class: "standings" }, el("thead", {}, head), el("tbody", {}, rows));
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
