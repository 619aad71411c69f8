// My unfinished games, on the front page.
import { peek } from "../../lib/api.js";
import { cardBack } from "../../lib/card.js";
import { el, fill, find } from "../../lib/dom.js";
import { rulesName } from "../../lib/house-rules.js";
import { listOf, t, tn } from "../../lib/i18n.js";
import { seatName } from "../../lib/seat-names.js";

/** @import { UnfinishedGame } from "../../lib/api-types.js" */

const SHOWN_AT_FIRST = 3;
/** @type {Partial<Record<UnfinishedGame["kind"], string>>} those that the company does not tell */
const KIND_NAMES = { public: t("Public"), rated: t("Rated"), practice: t("Practice") };

/** @param {HTMLElement} section */
export async function showMyGames(section) {
  // Without the list, the front page still does its job.
  const answer = await peek("/api/me/tables").catch(() => null);
  /** @type {UnfinishedGame[]} */
  const games = answer?.tables ?? [];
  offerToContinue(games);
  const rows = games.map(row);
  const list = fill(find("ul", section), rows.slice(0, SHOWN_AT_FIRST));
  section.hidden = games.length === 0;
  section.querySelector("button")?.remove();
  if (games.length <= SHOWN_AT_FIRST) return;
  const more = el("button", { class: "button small" }, t("Show all {n}", { n: games.length }));
  more.addEventListener("click", () => {
    list.append(...rows.slice(SHOWN_AT_FIRST));
    find("a", rows[SHOWN_AT_FIRST]).focus();
    more.remove();
  });
  section.append(more);
}

/**
 * Makes the main button lead back to a game that waits for me, or else to the latest.
 * @param {UnfinishedGame[]} games
 */
function offerToContinue(games) {
  const begun = games.filter(({ phase, kind }) => phase !== "waiting" && kind !== "practice");
  const game = begun.find(keepsOthersWaiting) ?? begun[0];
  const link = find("#continue");
  link.hidden = !game;
  for (const look of ["primary", "large"]) find("#play").classList.toggle(look, !game);
  if (!game) return;
  link.setAttribute("href", `/t/${game.id}`);
  fill(find("small", link), progressOf(game).join(" · "));
}

/** @param {UnfinishedGame} game */
function keepsOthersWaiting({ my_turn, kind }) {
  return my_turn && kind !== "solo" && kind !== "practice";
}

/** @param {UnfinishedGame} game */
function progressOf({ phase, number, totals, seat }) {
  if (phase === "waiting") return [t("Not started")];
  return [t("Hand {n}", { n: number }), tn("{n} point", "{n} points", totals[seat])];
}

/** @param {UnfinishedGame} game */
function row(game) {
  const others = [...game.seats.keys()].filter((seat) => seat !== game.seat);
  const people = others.filter((seat) => game.seats[seat].kind === "person");
  const waiting = game.phase === "waiting";
  const awaited = game.kind === "public" ? t("Waiting for players") : t("Waiting for friends");
  const alone = waiting ? awaited : t("Against bots");
  const title = people.length ? listOf(people.map((seat) => seatName(game, seat))) : alone;
  const details = [KIND_NAMES[game.kind], rulesName(game.rules), ...progressOf(game)];
  const link = el(
    "a",
    { class: "door game panel", href: `/t/${game.id}` },
    cardBack(),
    el(
      "span",
      {},
      el("strong", {}, title),
      " ",
      el("span", { class: "soft" }, details.filter(Boolean).join(" · ")),
    ),
    keepsOthersWaiting(game) && el("b", { class: "badge" }, t("Your turn")),
  );
  return el("li", {}, link);
}
