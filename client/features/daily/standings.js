/** The day's best players, with `expert` and me among them. */

import { api } from "../../lib/api.js";
import { actionButton } from "../../lib/controls.js";
import { el, find } from "../../lib/dom.js";
import { say } from "../../lib/format.js";
import { t, tn } from "../../lib/i18n.js";
import { ICONS, icon } from "../../lib/icons.js";
import { withPortrait } from "../../lib/portrait.js";
import { redraw } from "../../lib/redraw.js";
import { initialOf } from "../../lib/seat-names.js";
import { scoreText } from "./wording.js";

/** @import { DailyDay, DailyScore, DailyStanding, DailyStandings } from "../../lib/api-types.js" */

const [AT_FIRST, AT_MOST] = [10, 100];

const table = find("#standings table");
const count = el("p", { class: "soft" });
const more = actionButton(t("Show more"), showMore, "small");
const naming = el("a", { class: "lone-link", href: "/me" }, t("Put a name to your result"));
find("#standings-foot").append(count, more, naming);

let limit = AT_FIRST;
/** @type {DailyDay} */
let shown;

/** @param {DailyDay} day */
export function drawStandings(day) {
  shown = day;
  return load();
}

async function showMore() {
  limit = AT_MOST;
  await load();
}

async function load() {
  /** @type {DailyStandings} */
  const answer = await api("GET", `/api/daily/${shown.date}/standings?limit=${limit}`);
  const { players, standings, me } = answer;
  table.hidden = players === 0;
  redraw(find("tbody", table), answer, () => rows(answer));
  const nobody = shown.is_today
    ? t("Nobody has finished yet. The first place is yours to take.")
    : t("Nobody is in the standings.");
  say(
    count,
    players ? tn("{n} player has finished.", "{n} players have finished.", players) : nobody,
  );
  more.hidden = limit === AT_MOST || players <= standings.length;
  naming.hidden = me?.name !== null;
}

/** @param {DailyStandings} answer */
function rows({ standings, me, expert }) {
  const isListed = !me || standings.some(({ id }) => id === me.id);
  const people = isListed ? standings : [...standings, me];
  const all = people.map((person) => personRow(person, me !== null && person.id === me.id));
  if (!expert) return all;
  const at = people.filter(({ points }) => points <= expert.points).length;
  const mark = el("span", { class: "roundel bot", "aria-hidden": true }, icon(ICONS.bot));
  all.splice(at, 0, row(null, [mark, t("Expert")], expert, false));
  return all;
}

/**
 * @param {DailyStanding} person
 * @param {boolean} isMe
 */
function personRow(person, isMe) {
  const { id, name, portrait, place } = person;
  const initial = name ? initialOf(name) : icon(ICONS.person);
  const roundel = el("span", { class: "roundel", "aria-hidden": true }, initial);
  const nameless = id ? t("A guest") : t("A player");
  const called = el("bdi", {}, isMe ? t("You") : (name ?? nameless));
  return row(place, [withPortrait(roundel, portrait), called], person, isMe);
}

/**
 * @param {number | null} place
 * @param {(Node | string)[]} who
 * @param {DailyScore} figures
 * @param {boolean} isMe
 */
function row(place, who, { points, score }, isMe) {
  return el(
    "tr",
    { "aria-current": isMe ? "true" : null, "data-rank": place },
    el("td", {}, el("span", {}, place ?? "–")),
    el("th", { scope: "row" }, el("div", { class: "who" }, who)),
    el("td", {}, points),
    el("td", {}, scoreText(score)),
  );
}
