// The moderator's page. Others work at the same reports, so it keeps asking how things stand.
import "../site/site.page.js";
import { ApiError, api, peek } from "../../lib/api.js";
import { actionButton, whileBusy } from "../../lib/controls.js";
import { toast } from "../../lib/dialog.js";
import { el, find } from "../../lib/dom.js";
import { addReasons, explain } from "../../lib/errors.js";
import { say, showTrouble } from "../../lib/format.js";
import { dayAndTime, t, tn } from "../../lib/i18n.js";
import { redraw } from "../../lib/redraw.js";
import { askForAnnouncement } from "./announcement.js";
import { openAnnouncement } from "./dialogs.js";
import { logLine, quoted } from "./log.js";
import { explainModerator, playerCard } from "./player-card.js";

/** @import { Announcement, ModerationLog, Overview, PlayerStanding } from "../../lib/api-types.js" */

const POLL_MS = 15_000;
/** Refusals that say that the page was out of date, and so leave nothing to correct in a form. */
const OUTDATED = ["report_closed", "no_person", "is_moderator", "not_moderator", "no_session"];

addReasons({
  report_closed: () => t("Nothing was done: this report has been dealt with, or has changed."),
  is_moderator: explainModerator,
  not_moderator: () => t("You are not a moderator of this server."),
  no_session: () => t("You are not a moderator of this server."),
});

const search = /** @type {HTMLFormElement} */ (find("#search"));
const older = find("#older");
let sought = "";
let asked = 0;
/** @type {ModerationLog} */
let log = { entries: [], next: null };

async function refresh() {
  const turn = ++asked;
  try {
    const [overview, found] = await Promise.all([
      peek("/api/moderation"),
      sought ? peek(`/api/moderation/players?name=${encodeURIComponent(sought)}`) : null,
    ]);
    if (turn !== asked) return;
    if (overview) draw(overview, found?.players);
    else turnAway();
    showTrouble();
  } catch (error) {
    if (turn !== asked) return;
    const code = error instanceof ApiError && error.code;
    if (code === "not_moderator" || code === "banned") turnAway();
    showTrouble(code === "not_moderator" ? null : error);
  }
}

/** Nothing that only a moderator may read stays on the page. */
function turnAway() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  for (const list of ["#reported", "#players", "#log"]) redraw(find(list), null, () => null);
  find("#work").hidden = true;
  find("#outsider").hidden = false;
}

/**
 * The button that was pressed may be gone afterwards, so focus goes to its section's heading.
 * @param {string} heading
 * @returns {import("./player-card.js").Act}
 */
function actUnder(heading) {
  return async (method, path, body) => {
    let outcome = t("Done.");
    try {
      await api(method, `/api/moderation/${path}`, body);
    } catch (error) {
      if (!(error instanceof ApiError && OUTDATED.includes(error.code))) throw error;
      outcome = explain(error);
    }
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    await Promise.all([refresh(), askForAnnouncement()]);
    find(find("#work").hidden ? "h1" : heading).focus({ preventScroll: true });
    toast(outcome);
  };
}

/**
 * @param {Overview} overview
 * @param {PlayerStanding[]} [found]
 */
function draw({ reported, open_reports, restricted, announcement, log: newest }, found) {
  find("#outsider").hidden = true;
  find("#work").hidden = false;
  say(find("#reports-title"), tn("{n} open report", "{n} open reports", open_reports));
  redraw(find("#reported"), reported, () =>
    reported.map(({ player, reports }) => playerCard(player, reports, actUnder("#reports-title"))),
  );
  const players = found ?? restricted;
  const count = found
    ? tn("{n} player found", "{n} players found", found.length)
    : t("Banned, muted or renamed now: {n}", { n: restricted.length });
  say(find("#listed"), count);
  redraw(find("#players"), players, () =>
    players.map((player) => playerCard(player, [], actUnder("#players-title"))),
  );
  redraw(find("#on-show"), [announcement], () => announcing(announcement));
  // Older pages stay for as long as nothing is added.
  const top = JSON.stringify(log.entries.slice(0, newest.entries.length));
  drawLog(top === JSON.stringify(newest.entries) ? log : newest);
}

/** @param {Announcement | null} current */
function announcing(current) {
  const act = actUnder("#announce-title");
  const write = async () =>
    openAnnouncement(current?.texts ?? {}, (body) => act("PUT", "announcement", body));
  if (!current) return actionButton(t("Write an announcement"), write);
  return el(
    "div",
    { class: "panel stack" },
    quoted(current.texts),
    el("p", { class: "soft" }, t("On show until {time}", { time: dayAndTime(current.until) })),
    el(
      "div",
      { class: "player-actions" },
      actionButton(t("Change"), write),
      actionButton(t("Take down"), () => act("DELETE", "announcement")),
    ),
  );
}

/** @param {ModerationLog} shown */
function drawLog(shown) {
  log = shown;
  const nothing = () => el("li", { class: "soft" }, t("Nothing yet."));
  redraw(find("#log"), log, () => (log.entries.length ? log.entries.map(logLine) : nothing()));
  older.hidden = log.next === null;
}

older.addEventListener("click", () =>
  whileBusy(older, async () => {
    const before = log;
    /** @type {ModerationLog} */
    const { entries, next } = await api("GET", `/api/moderation/log?before=${log.next}`);
    drawLog({ entries: [...before.entries, ...entries], next });
  }),
);
search.addEventListener("submit", (event) => {
  event.preventDefault();
  sought = search.who.value.trim();
  whileBusy(find("button", search), refresh);
});
search.addEventListener("input", () => {
  if (search.who.value || !sought) return;
  sought = "";
  refresh();
});
const refreshIfSeen = () => document.hidden || refresh();
document.addEventListener("visibilitychange", refreshIfSeen);
setInterval(refreshIfSeen, POLL_MS);
refresh();
