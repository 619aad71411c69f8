// The best ratings, and how far I am from being among them.
import "../site/site.page.js";
import { api, peek } from "../../lib/api.js";
import { el, fill, find } from "../../lib/dom.js";
import { ratingSentence, showTrouble } from "../../lib/format.js";
import { t } from "../../lib/i18n.js";
import { LEVELS, levelName } from "../../lib/seat-names.js";

/** @import { Leader, Rating } from "../../lib/api-types.js" */

async function draw() {
  const [board, me, statistics] = await Promise.all([
    api("GET", "/api/leaderboard"),
    peek("/api/me"),
    peek("/api/me/stats"),
  ]);
  const rows = [...board.leaders, ...board.provisional].map((leader) => row(leader, me?.id));
  fill(find("#leaders tbody"), rows);
  find("#leaders").hidden = rows.length === 0;
  find("#no-leaders").hidden = rows.length > 0;
  fill(
    find("#needed"),
    t(
      "A player is provisional, with no rank, until {games} rated games against {opponents} different accounts.",
      board.needed,
    ),
  );
  const bots = LEVELS.map((level) =>
    el("div", {}, el("dt", {}, levelName(level)), el("dd", {}, board.bots[level])),
  );
  fill(find("#bots"), bots);
  fill(find("#my-standing"), standing(statistics?.rating));
}

/**
 * @param {Leader} leader
 * @param {string | undefined} myId
 */
function row({ id, name, games, rating, rank }, myId) {
  const mark = rank === null && [" ", el("small", { class: "provisional" }, t("Provisional"))];
  return el(
    "tr",
    { "aria-current": id === myId ? "true" : null, "data-rank": rank },
    el("td", {}, el("span", {}, rank ?? "–")),
    el("th", { scope: "row" }, el("bdi", {}, name), mark),
    el("td", {}, games),
    el("td", {}, rating),
  );
}

/** @param {Rating | null | undefined} rating */
function standing(rating) {
  if (!rating) return [el("a", { class: "lone-link", href: "/me" }, t("Sign up for a rating"))];
  if (rating.rank) return [ratingSentence(rating)];
  const { games, opponents } = rating.needed;
  const progress = t("Rated games: {played} of {games}. Opponents: {met} of {opponents}.", {
    played: Math.min(rating.games, games),
    met: Math.min(rating.opponents, opponents),
    games,
    opponents,
  });
  return [ratingSentence(rating), el("br"), progress];
}

draw().catch(showTrouble);
