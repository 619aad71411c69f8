// Each deal of a finished round: a seat's cards, and side by side everyone who held them.
import { api } from "../../lib/api.js";
import { suitMark } from "../../lib/card.js";
import { actionButton } from "../../lib/controls.js";
import { el, fill, find } from "../../lib/dom.js";
import { explain } from "../../lib/errors.js";
import { t } from "../../lib/i18n.js";
import { cardList } from "../../lib/phrases.js";
import { figure } from "../../lib/points.js";
import { redraw } from "../../lib/redraw.js";
import { namer, topAndMine } from "./players.js";
import { scoreWriter } from "./words.js";

/** @import { DealResults, RoundResults, TournamentView } from "../../lib/api-types.js" */

const SHOWN_AT_FIRST = 8;
const RANKS = "AKQJT98765432";
const PASSES = {
  left: t("Three cards go to the left."),
  right: t("Three cards go to the right."),
  across: t("Three cards go across."),
  none: t("No passing in this hand."),
};

/** @param {HTMLElement} section */
export function dealsPanel(section) {
  const [round, hand] = section.querySelectorAll("select");
  const shown = find("#deal", section);
  /** @type {TournamentView} */
  let view;
  /** @type {RoundResults | undefined} */
  let results;

  async function show() {
    const wanted = Number(round.value);
    try {
      if (results?.round !== wanted) {
        const answer = await api("GET", `/api/tournaments/${view.id}/rounds/${wanted}`);
        if (Number(round.value) !== wanted) return;
        results = /** @type {RoundResults} */ (answer);
      }
      fill(shown, describe(view, results, results.deals[Number(hand.value) - 1]));
    } catch (error) {
      fill(
        shown,
        el("p", { class: "problem" }, explain(error)),
        actionButton(t("Try again"), show),
      );
    }
  }

  /** @param {number} count */
  const options = (count) => Array.from({ length: count }, (_, at) => el("option", {}, at + 1));
  section.addEventListener("change", show);

  /** @param {TournamentView} latest */
  return (latest) => {
    view = latest;
    const ended = view.round - Number(view.phase === "playing");
    section.hidden = ended === 0;
    if (ended === round.length) return;
    redraw(hand, view.hands, () => options(view.hands));
    fill(round, options(ended)).value = `${ended}`;
    hand.value = "1";
    show();
  };
}

/**
 * @param {TournamentView} view
 * @param {RoundResults} results
 * @param {DealResults} deal
 */
function describe(view, { tables }, deal) {
  const write = scoreWriter(
    deal.results.flatMap(({ scores }) => scores),
    tables.length,
  );
  const nameOf = namer(view);
  const seats = deal.deal.map((cards, seat) => {
    const holders = deal.results.map(({ table, points, scores }) => {
      const { id, seats: players } = tables[table - 1];
      return {
        name: nameOf(players[seat]),
        isMine: view.me !== null && players[seat]?.id === view.me.id,
        review: `/t/${id}/review#hand=${deal.number}&seat=${seat}`,
        points: points[seat],
        score: scores[seat],
      };
    });
    holders.sort((one, other) => one.score - other.score);
    const title = el("h3", {}, t("Seat {n}", { n: seat + 1 }));
    return el(
      "div",
      { class: "panel flush held" },
      el("header", {}, title, suits(cards)),
      comparison(holders, write),
    );
  });
  const missed = t("Anyone who missed this hand scores {score}.", {
    score: scoreWriter([deal.missed], tables.length)(deal.missed),
  });
  const sums = deal.results.map(({ points }) => points.reduce((sum, each) => sum + each));
  const moon =
    new Set(sums).size > 1 &&
    t("After a moon, points are first measured from the average of their own table.");
  const notes = [t("Choose a name to replay their hand."), moon, missed].filter(Boolean);
  return [
    el("p", { class: "soft" }, PASSES[deal.pass]),
    el("div", { class: "seats-of-deal" }, seats),
    el("p", { class: "soft" }, notes.join(" ")),
  ];
}

/** @param {string[]} cards */
function suits(cards) {
  const lines = [..."SHCD"].map((suit) => {
    const ranks = [...RANKS].filter((rank) => cards.includes(rank + suit));
    const text = ranks.join(" ").replace("T", "10") || "–";
    return el("span", { "data-suit": suit }, suitMark(suit), text);
  });
  return el("div", { class: "suits", role: "img", "aria-label": cardList(cards) }, lines);
}

/**
 * @param {{name: string, isMine: boolean, review: string, points: number, score: number}[]} holders
 * @param {(score: number) => string} write
 */
function comparison(holders, write) {
  /** @param {typeof holders[number]} holder */
  const row = ({ name, isMine, review, points, score }) =>
    el(
      "tr",
      { "aria-current": isMine || null },
      el(
        "th",
        { scope: "row" },
        el("a", { class: "lone-link", href: review }, el("bdi", {}, name)),
      ),
      el("td", {}, figure(points)),
      el("td", {}, write(score)),
    );
  const first = topAndMine(holders, SHOWN_AT_FIRST, ({ isMine }) => isMine);
  const body = el("tbody", {}, first.map(row));
  const headings = [t("Player"), t("Points"), t("Score")].map((text) =>
    el("th", { scope: "col" }, text),
  );
  const more = el(
    "button",
    { class: "button small quiet" },
    t("Show all {n}", { n: holders.length }),
  );
  more.onclick = () => {
    fill(body, holders.map(row));
    more.remove();
  };
  const table = el("table", { class: "scores" }, el("thead", {}, el("tr", {}, headings)), body);
  return [table, first.length < holders.length && more];
}
