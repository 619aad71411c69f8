// Tournaments in a list: mine, and those of the lobby.
import { el, find } from "../../lib/dom.js";
import { inALine } from "../../lib/format.js";
import { t, tn } from "../../lib/i18n.js";
import { redraw } from "../../lib/redraw.js";
import { factsOf, stageOf, titleOf } from "./words.js";

/** @import { TournamentListing } from "../../lib/api-types.js" */

/**
 * Rows stay in place from one look to the next, so that focus and a finger's aim survive.
 * @param {HTMLElement} section
 * @param {TournamentListing[]} tournaments
 */
export function drawListings(section, tournaments) {
  const list = find("ul", section);
  const rows = new Map([...list.querySelectorAll("li")].map((row) => [row.dataset.id, row]));
  for (const tournament of tournaments) {
    const { id } = tournament;
    const link = el("a", { class: "panel listing", href: `/tournaments/${id}` });
    const row = rows.get(id) ?? list.appendChild(el("li", { "data-id": id }, link));
    rows.delete(id);
    redraw(find("a", row), tournament, () => describe(tournament));
  }
  for (const gone of rows.values()) gone.remove();
  list.hidden = tournaments.length === 0;
  find(".empty", section).hidden = tournaments.length > 0;
}

/** @param {TournamentListing} tournament */
function describe(tournament) {
  const { phase, players, is_organiser, joined, table } = tournament;
  const part =
    (joined && table && t("Your table is playing")) ||
    (is_organiser && t("You run it")) ||
    (joined && phase !== "over" && t("You are in"));
  return [
    el("strong", { dir: "auto" }, titleOf(tournament)),
    el(
      "span",
      { class: "listing-stage", "data-phase": phase },
      `${stageOf(tournament)} · ${inALine([tn("{n} player", "{n} players", players)])}`,
    ),
    el("span", { class: "soft" }, factsOf(tournament)),
    part && el("b", {}, part),
  ];
}
