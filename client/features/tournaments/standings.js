// The standings, which before any deal is scored are the list of who has joined.
import { el, find } from "../../lib/dom.js";
import { say } from "../../lib/format.js";
import { t, tn } from "../../lib/i18n.js";
import { redraw } from "../../lib/redraw.js";
import { namer, roundel, topAndMine } from "./players.js";
import { scoreWriter, scoringOf, totalWriter } from "./words.js";

/** @import { TournamentStanding, TournamentView } from "../../lib/api-types.js" */

const RANKED_AT_FIRST = 20;
const LISTED_AT_FIRST = 60;
const ABSENCES = { away: t("Away"), left: t("Has left"), playing: "", removed: "" };

/** @param {HTMLElement} section */
export function standingsPanel(section) {
  const more = find("button", section);
  let showsAll = false;

  /** @param {TournamentView} view */
  function draw(view) {
    const { deals, me } = view;
    const standings = listed(view);
    const most = deals > 0 ? RANKED_AT_FIRST : LISTED_AT_FIRST;
    const rows = showsAll ? standings : topAndMine(standings, most, ({ id }) => id === me?.id);
    say(find("h2", section), standingsTitle(view));
    const after = tn("After {n} hand.", "After {n} hands.", deals);
    say(find(".scoring", section), deals > 0 ? `${after} ${scoringOf(view)}` : "");
    find(".empty", section).hidden = standings.length > 0;
    find("[download]", section).hidden = deals === 0;
    redraw(find(".list", section), [rows, deals, view.phase, me?.id], () =>
      deals > 0 ? ranking(view, rows) : roll(view, rows),
    );
    more.hidden = rows.length === standings.length;
    say(more, t("Show all {n}", { n: standings.length }));
    more.onclick = () => {
      showsAll = true;
      draw(view);
    };
  }
  return draw;
}

/**
 * Until a deal is scored, someone who has left has nothing to be listed for.
 * @param {TournamentView} view
 */
export function listed({ standings, deals }) {
  return deals > 0 ? standings : standings.filter(({ status }) => status !== "left");
}

/** @param {TournamentView} view */
export function standingsTitle(view) {
  if (view.deals === 0) return tn("{n} player", "{n} players", listed(view).length);
  return view.phase === "over" ? t("Final standings") : t("Standings");
}

/**
 * @param {TournamentView} view
 * @param {TournamentStanding[]} rows
 */
function roll(view, rows) {
  const nameOf = namer(view);
  const names = rows.map((row) =>
    el(
      "li",
      { "aria-current": row.id === view.me?.id || null },
      roundel(row),
      el("bdi", {}, nameOf(row)),
    ),
  );
  return names.length > 0 && el("ul", { class: "roll" }, names);
}

/**
 * @param {TournamentView} view
 * @param {TournamentStanding[]} rows
 */
function ranking(view, rows) {
  const [nameOf, write] = [namer(view), totalWriter(view)];
  const headings = [t("Place"), t("Player"), t("Score")];
  const lines = rows.map((row) => {
    const absence = view.phase !== "over" && ABSENCES[row.status];
    const name = el(
      "span",
      {},
      el("bdi", {}, nameOf(row)),
      " ",
      absence && el("small", { class: "tag" }, absence),
      byRound(view, row),
    );
    return el(
      "tr",
      { "data-place": row.place, "aria-current": row.id === view.me?.id || null },
      el("td", {}, el("span", { class: "medal" }, row.place)),
      el("th", { scope: "row" }, el("span", { class: "who" }, roundel(row), name)),
      el("td", {}, write(row.score)),
    );
  });
  const head = el(
    "tr",
    {},
    headings.map((text) => el("th", { scope: "col" }, text)),
  );
  const table = el("table", { class: "scores" }, el("thead", {}, head), el("tbody", {}, lines));
  return el("div", { class: "panel flush" }, table);
}

/**
 * @param {TournamentView} view
 * @param {TournamentStanding} row
 */
function byRound({ tables, deals, hands }, { rounds, missed }) {
  const scored = rounds.slice(0, Math.ceil(deals / hands));
  if (scored.length < 2 && !missed.includes(1)) return null;
  const parts = scored.map((score, at) => {
    const text = scoreWriter([score], tables.length)(score);
    const label = el("span", { class: "visually-hidden" }, ` ${t("Round {n}", { n: at + 1 })} `);
    return el(
      "span",
      {},
      label,
      missed.includes(at + 1) ? t("{score} (missed)", { score: text }) : text,
    );
  });
  return el("small", { class: "by-round" }, parts);
}
