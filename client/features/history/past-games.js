// My finished games, a page at a time. Each leads to its replay and review.
import { peek } from "../../lib/api.js";
import { whileBusy } from "../../lib/controls.js";
import { el, fill, find } from "../../lib/dom.js";
import { inALine, locale, placeName, signed } from "../../lib/format.js";
import { rulesName } from "../../lib/house-rules.js";
import { listOf, t, tn } from "../../lib/i18n.js";
import { occasionName } from "../../lib/occasion.js";
import { seatName } from "../../lib/seat-names.js";

/** @import { Game } from "../../lib/api-types.js" */

const PAGE = "/api/me/games?limit=10";

const list = find("#past ul");
const older = find("#older");
/** @type {string | null} */
let next = null;

export async function showPastGames() {
  fill(list, await rowsOf(PAGE));
  list.hidden = list.childElementCount === 0;
  find("#past .empty").hidden = !list.hidden;
}

older.addEventListener("click", () =>
  whileBusy(older, async () => {
    const rows = await rowsOf(`${PAGE}&before=${next}`);
    list.append(...rows);
    rows[0]?.querySelector("a")?.focus();
  }),
);

/** @param {string} path */
async function rowsOf(path) {
  /** @type {{games: Game[], next: string | null} | null} */
  const page = await peek(path);
  next = page?.next ?? null;
  older.hidden = next === null;
  return (page?.games ?? []).map(row);
}

/** @param {Game} game */
function row(game) {
  const { place, total, quit, change } = game.seats[game.seat ?? 0];
  // A game that ended in its first hand has no score, and nothing to replay.
  const isScored = game.seats.some((seat) => seat.total !== 0);
  const facts = [
    dayOf(game.ended),
    occasionName(game) ?? rulesName(game.rules),
    isScored ? tn("{n} point", "{n} points", total).replace("-", "−") : t("No score"),
    quit && howILeft(game),
    game.assisted && t("Assisted"),
    game.on_device && t("Played on a device"),
  ];
  // A game from a device has no table to show its end at.
  const href = isScored ? `/t/${game.id}/review` : !game.on_device && `/t/${game.id}`;
  const link = el(
    href ? "a" : "div",
    { class: "panel past-game", href },
    el("b", { class: place === 1 ? "place won" : "place" }, placeName(place)),
    el("strong", {}, company(game)),
    el("span", { class: "soft" }, inALine(facts), whoElseLeft(game)),
    change !== null &&
      el(
        "b",
        { class: change < 0 ? "change down" : "change" },
        el("span", { class: "visually-hidden" }, t("Rating")),
        ` ${signed(change)}`,
      ),
    isScored && el("span", { class: "visually-hidden" }, t("Replay and review")),
  );
  return el("li", {}, link);
}

/** @param {Game} game */
function otherPeople({ seat: mine, seats }) {
  return [...seats.keys()].filter((seat) => seat !== mine && seats[seat].kind === "person");
}

/**
 * In a rated game, letting a bot make most of one's moves counts as leaving.
 * @param {Game} game
 */
function howILeft(game) {
  if (game.rated) return t("Left or was away");
  const isLast = game.seats.every(({ place }) => place <= game.seats[game.seat ?? 0].place);
  return isLast && otherPeople(game).length === 0 ? t("Gave up") : t("Left the game");
}

/** @param {Game} game */
function whoElseLeft(game) {
  const leavers = otherPeople(game).filter((seat) => game.seats[seat].quit);
  if (leavers.length === 0) return null;
  const names = listOf(leavers.map((seat) => seatName(game, seat)));
  const text = game.rated
    ? t("Left or was away: {names}", { names })
    : t("Left the game: {names}", { names });
  return el("span", { class: "leavers" }, ` ${text}`);
}

/** @param {Game} game */
function company(game) {
  const people = otherPeople(game);
  if (people.length === 0) return t("Against bots");
  const bots = game.seats.length - 1 - people.length;
  const names = people.map((seat) => seatName(game, seat));
  return listOf(bots > 0 ? [...names, tn("{n} bot", "{n} bots", bots)] : names);
}

/** @param {number} time */
function dayOf(time) {
  const date = new Date(time);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return date.toLocaleDateString(locale, { day: "numeric", month: "short", year });
}
