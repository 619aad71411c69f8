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

/** @param {UnfinishedGame} game */
function row(game) {
  const others = [...game.seats.keys()].filter((seat) => seat !== game.seat);
  const people = others.filter((seat) => game.seats[seat].kind === "person");
  const waiting = game.phase === "waiting";
  const awaited = game.kind === "public" ? t("Waiting for players") : t("Waiting for friends");
  const alone = waiting ? awaited : t("Against bots");
  const title = people.length ? listOf(people.map((seat) => seatName(game, seat))) : alone;
  const progress = waiting
    ? [t("Not started")]
    : [t("Hand {n}", { n: game.number }), tn("{n} point", "{n} points", game.totals[game.seat])];
  const details = [KIND_NAMES[game.kind], rulesName(game.rules), ...progress].filter(Boolean);
  const keepsOthersWaiting = game.my_turn && game.kind !== "solo" && game.kind !== "practice";
  const link = el(
    "a",
    { class: "door game panel", href: `/t/${game.id}` },
    cardBack(),
    el(
      "span",
      {},
      el("strong", {}, title),
      " ",
      el("span", { class: "soft" }, details.join(" · ")),
    ),
    keepsOthersWaiting && el("b", { class: "badge" }, t("Your turn")),
  );
  return el("li", {}, link);
}
