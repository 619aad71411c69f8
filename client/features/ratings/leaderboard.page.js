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
  /** @type {Leader[]} */
  const leaders = board.leaders;
  const rows = leaders.map(({ id, name, games, rating }, at) =>
    el(
      "tr",
      { "aria-current": id === me?.id ? "true" : null },
      el("td", {}, el("span", {}, at + 1)),
      el("th", { scope: "row" }, el("bdi", {}, name)),
      el("td", {}, games),
      el("td", {}, rating),
    ),
  );
  fill(find("#leaders tbody"), rows);
  find("#leaders").hidden = rows.length === 0;
  find("#no-leaders").hidden = rows.length > 0;
  fill(
    find("#needed"),
    t(
      "To be listed takes {games} rated games against {opponents} different accounts.",
      board.needed,
    ),
  );
  const bots = LEVELS.map((level) =>
    el("div", {}, el("dt", {}, levelName(level)), el("dd", {}, board.bots[level])),
  );
  fill(find("#bots"), bots);
  fill(find("#my-standing"), standing(statistics?.rating));
}

/** @param {Rating | null | undefined} rating */
function standing(rating) {
  if (!rating) return [el("a", { href: "/me" }, t("Sign up for a rating"))];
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
