// How far each table of the round has come. The organiser also sees whom it is waiting for.
import { el, find } from "../../lib/dom.js";
import { say } from "../../lib/format.js";
import { t, tn } from "../../lib/i18n.js";
import { redraw } from "../../lib/redraw.js";
import { namer } from "./players.js";

/** @import { Room, RoomTable, TournamentTable, TournamentView } from "../../lib/api-types.js" */

/** @type {Record<number, number>} by the number of players */
const TRICKS = { 3: 17, 4: 13, 5: 10 };

/** @param {TournamentView} view */
export function tablesLeft({ tables_playing, ending }) {
  if (ending) return t("The round was ended. Bots play out what is left.");
  return tn("{n} table is still playing.", "{n} tables are still playing.", tables_playing);
}

/**
 * @param {HTMLElement} section
 * @param {TournamentView} view
 * @param {Room | null} room
 */
export function drawTables(section, view, room) {
  section.hidden = view.phase !== "playing";
  if (section.hidden) return;
  say(find(".soft", section), tablesLeft(view));
  redraw(find("ul", section), [view.tables, room?.tables], () => {
    const nameOf = namer(view);
    // Those that the room waits for come first.
    const tables = [...view.tables].sort((one, other) => Number(one.over) - Number(other.over));
    return tables.map((table) => card(view, table, room?.tables[table.number - 1], nameOf));
  });
}

/**
 * @param {TournamentView} view
 * @param {TournamentTable} table
 * @param {RoomTable | undefined} live
 * @param {ReturnType<typeof namer>} nameOf
 */
function card(view, table, live, nameOf) {
  const seats = table.seats.map((player, seat) => {
    const { away, to_move } = (player && !table.over && live?.seats[seat]) || {};
    const note = (away && t("Away")) || (to_move && t("To play"));
    return el(
      "li",
      { class: player ? null : "soft" },
      el("bdi", {}, nameOf(player)),
      " ",
      note && el("small", { class: away ? "tag warning" : "tag" }, note),
    );
  });
  return el(
    "li",
    { class: "panel round-table", "aria-current": table.number === view.table_number || null },
    el("h3", {}, t("Table {n}", { n: table.number })),
    el("p", { class: "soft" }, progressOf(view, table, live)),
    progressBar(view, table, live),
    el("ul", {}, seats),
  );
}

/**
 * @param {TournamentView} view
 * @param {TournamentTable} table
 * @param {RoomTable} [live]
 */
function progressOf({ hands }, table, live) {
  if (table.over) return t("Finished");
  const hand = t("Hand {n} of {hands}", {
    n: live?.hand ?? Math.min(table.hands + 1, hands),
    hands,
  });
  if (!live) return hand;
  return `${hand} · ${live.trick ? t("Trick {n}", { n: live.trick }) : t("Passing")}`;
}

/**
 * @param {TournamentView} view
 * @param {TournamentTable} table
 * @param {RoomTable} [live]
 */
export function progressBar({ hands, rules }, table, live) {
  const tricks = TRICKS[rules.players ?? 4];
  const played = live && !table.over ? live.hand - 1 + live.trick / (tricks + 1) : table.hands;
  const bar = el("i", { class: "progress", "aria-hidden": true });
  bar.style.setProperty("--done", `${(100 * played) / hands}%`);
  return bar;
}
