// My unfinished games, on the front page.
import { peek } from "../../lib/api.js";
import { cardBack } from "../../lib/card.js";
import { el, fill, find } from "../../lib/dom.js";
import { rulesName } from "../../lib/house-rules.js";
import { listOf, t, tn } from "../../lib/i18n.js";
import { occasionName } from "../../lib/occasion.js";
import { readNote, worksOffline, writeNote } from "../../lib/offline.js";
import { seatName } from "../../lib/seat-names.js";
import { unfinishedGames } from "../../transport/device-games.js";
import { isCutOff } from "../site/connection.js";

/**
 * A game on this device has an address of its own, and belongs to no day or round.
 * @typedef {import("../../lib/api-types.js").UnfinishedGame} OnServer
 * @typedef {Omit<OnServer, "belongs_to"> & Partial<OnServer> & {address?: string}} UnfinishedGame
 */

const SHOWN_AT_FIRST = 3;
/** @type {Partial<Record<UnfinishedGame["kind"], string>>} those that the company does not tell */
const KIND_NAMES = { public: t("Public"), rated: t("Rated"), practice: t("Practice") };

let drawn = "";

/** @param {HTMLElement} section */
export async function showMyGames(section) {
  // Without the list, the front page still does its job.
  const asked = peek("/api/me/tables").then(
    (answer) => answer?.tables ?? [],
    () => null,
  );
  if (!(await worksOffline())) return draw(section, (await asked) ?? []);
  /** @param {UnfinishedGame[] | null} onServer */
  const drawWith = async (onServer) => {
    const games = [...(await unfinishedGames()), ...(onServer ?? [])];
    games.sort((one, other) => other.updated - one.updated);
    draw(section, games);
  };
  // The server's games as they were last heard of, since it may never answer.
  await drawWith(readNote("server-games"));
  const onServer = await asked;
  if (!onServer) return;
  writeNote("server-games", onServer.length ? onServer : null);
  await drawWith(onServer);
}

/** @param {UnfinishedGame} game */
const addressOf = ({ id, address }) => address ?? `/t/${id}`;

/** @param {UnfinishedGame} game */
const isOutOfReach = ({ address }) => !address && isCutOff();

/**
 * @param {HTMLElement} section
 * @param {UnfinishedGame[]} all
 */
function draw(section, all) {
  const games = [...all.filter((game) => !isOutOfReach(game)), ...all.filter(isOutOfReach)];
  // Drawing the same again would only take the focus away.
  const drawing = JSON.stringify([games, isCutOff()]);
  if (drawing === drawn) return;
  drawn = drawing;
  offerToContinue(games.filter((game) => !isOutOfReach(game)));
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
  // The daily deals have a button of their own.
  const begun = games.filter(
    ({ phase, kind }) => phase !== "waiting" && kind !== "practice" && kind !== "daily",
  );
  const game = begun.find(keepsOthersWaiting) ?? begun[0];
  const link = find("#continue");
  link.hidden = !game;
  for (const look of ["primary", "large"]) find("#play").classList.toggle(look, !game);
  if (!game) return;
  link.setAttribute("href", addressOf(game));
  fill(find("small", link), progressOf(game).join(" · "));
}

/** @param {UnfinishedGame} game */
function keepsOthersWaiting({ my_turn, kind }) {
  return my_turn && !["solo", "practice", "daily"].includes(kind);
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
  const company = people.length ? listOf(people.map((seat) => seatName(game, seat))) : alone;
  const occasion = occasionName(game);
  const terms = occasion ? [] : [KIND_NAMES[game.kind], rulesName(game.rules)];
  const details = [...terms, ...progressOf(game)];
  const link = el(
    "a",
    { class: "door game panel", href: addressOf(game) },
    cardBack(),
    el(
      "span",
      {},
      el("strong", {}, occasion || company),
      " ",
      el("span", { class: "soft" }, details.filter(Boolean).join(" · ")),
      " ",
      game.address && el("small", { class: "soft" }, t("On this device")),
      isOutOfReach(game) && el("small", { class: "needs-connection" }, t("Needs a connection")),
    ),
    keepsOthersWaiting(game) && !isCutOff() && el("b", { class: "badge" }, t("Your turn")),
  );
  return el("li", {}, link);
}
