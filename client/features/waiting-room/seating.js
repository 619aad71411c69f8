// The seats around a table, with mine at the bottom and play going clockwise.
import { suitMark } from "../../lib/card.js";
import { el, fill } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { portraitOf, withPortrait } from "../../lib/portrait.js";
import { initialOf, levelName, seatName } from "../../lib/seat-names.js";

/** @import { Invitation, View } from "../../lib/api-types.js" */
/** @typedef {Invitation | View} Table */

const SUITS = "SHCDS";

/**
 * Who is in a seat, in words.
 * @param {Table} table
 * @param {number} seat
 */
export function occupant(table, seat) {
  return table.seats[seat].kind === "empty" ? t("Free seat") : seatName(table, seat);
}

/**
 * @param {Table} table
 * @param {number} seat
 */
function role(table, seat) {
  const { kind, bot } = table.seats[seat];
  const level = levelName(bot);
  const kinds = {
    person: seat === table.host && t("Host"),
    bot: t("{level} bot", { level }),
    empty: t("or bot: {level}", { level }),
  };
  return kinds[kind];
}

/**
 * @param {Table} table
 * @param {number} seat
 */
function partnership(table, seat) {
  if (!table.rules.teams) return "";
  if (table.seat === null) return t("Team {n}", { n: (seat % 2) + 1 });
  return seat !== table.seat && seat % 2 === table.seat % 2 ? t("Your partner") : "";
}

/**
 * @param {Table} table
 * @param {number} seat
 */
function mark(table, seat) {
  const { kind, name } = table.seats[seat];
  if (kind === "empty") return "+";
  if (kind === "bot" || !name) return suitMark(SUITS[seat]);
  return initialOf(name);
}

/**
 * @param {HTMLElement} item
 * @param {number} steps from my seat, clockwise
 * @param {number} players
 */
function arrange(item, steps, players) {
  const fromTheTop = Math.floor(Math.abs(steps - players / 2));
  item.style.setProperty("--row", String(fromTheTop + 1));
  if (steps === 0 || steps === players / 2) item.dataset.edge = "middle";
  else item.dataset.edge = steps < players / 2 ? "left" : "right";
}

/**
 * @param {(seat: number) => void} [onChoose] makes the seats buttons, for the host
 */
export function seating(onChoose) {
  const list = el("ul", { "aria-label": t("Seats") });
  const element = el("div", { class: "seating on-cloth" }, list);

  /** @param {Table} table */
  function update(table) {
    const tag = onChoose && table.seat === table.host ? "button" : "div";
    const mine = table.seat ?? 0;
    const players = table.seats.length;
    // Seats stay in place across updates, so that focus does too.
    if (!list.querySelector(`${tag}.place`)) {
      const place = (/** @type {number} */ seat) =>
        el(tag, { class: "place", onclick: tag === "button" ? () => onChoose?.(seat) : null });
      fill(
        list,
        table.seats.map((_, seat) => el("li", {}, place(seat))),
      );
    }
    list.querySelectorAll("li").forEach((item, seat) => {
      arrange(item, (seat - mine + players) % players, players);
      const place = /** @type {HTMLElement} */ (item.firstChild);
      const { kind, name } = table.seats[seat];
      const myName = seat === table.seat && name && t("{name} (you)", { name });
      const title = el("strong", {}, myName || occupant(table, seat));
      const team = partnership(table, seat);
      const roundel = el("span", { class: "place-mark", "aria-hidden": true }, mark(table, seat));
      place.dataset.kind = kind;
      place.dataset.side = table.rules.teams && seat % 2 !== mine % 2 ? "theirs" : "ours";
      fill(
        place,
        withPortrait(roundel, portraitOf(table, seat)),
        el("span", {}, title, " ", el("small", {}, role(table, seat)), " "),
        team && el("span", { class: "place-team" }, team),
      );
    });
  }

  return { element, update };
}
