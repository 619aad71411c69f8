// Play online: joins the queue, shows the wait, and goes to the table.
import { api, peek } from "../../lib/api.js";
import { whileBusy } from "../../lib/controls.js";
import { toast } from "../../lib/dialog.js";
import { find } from "../../lib/dom.js";
import { explain } from "../../lib/errors.js";
import { say, showTrouble } from "../../lib/format.js";
import { t, tn } from "../../lib/i18n.js";
import * as settings from "../../lib/settings.js";
import { drawOffer, takeOffer } from "./open-game.js";

/** @import { Standing } from "../../lib/api-types.js" */

// Asking is also what tells the server that I am still here.
const POLL_MS = 1000;
// The server drops a waiter after a minute's silence, so never after less than this.
const SURELY_KEPT_MS = 50_000;

const match = find(".match");
const searching = find("#searching");
const peopleOnly = /** @type {HTMLInputElement} */ (find("#people-only"));
const gameButtons = [...match.querySelectorAll("button")].filter(({ dataset }) => dataset.game);

/** @type {string | null} the game that I am waiting for */
let wanted = null;
/** @type {Standing} */
let shown;
let joinedAt = 0;
let answeredAt = 0;
let timer = 0;
let turns = Promise.resolve();

/**
 * One request at a time, so that a slow answer cannot undo a later choice.
 * @param {() => Promise<Standing>} request
 */
function ask(request) {
  const answered = turns.then(request).then(follow);
  turns = answered.catch(() => {}).then(pollSoon);
  return answered;
}

function pollSoon() {
  clearTimeout(timer);
  if (wanted)
    timer = setTimeout(() => ask(keepPlace).then(() => showTrouble(), showTrouble), POLL_MS);
}

/** A phone that was locked for long has dropped out, and joins again unless I chose to stop. */
async function keepPlace() {
  const standing = await api("GET", "/api/queue");
  if (standing.state !== "idle" || !wanted) return standing;
  const hasLapsed = Date.now() - answeredAt > SURELY_KEPT_MS;
  if (hasLapsed && settings.get("leftQueueAt", 0) < joinedAt) return join(wanted);
  toast(t("The search was stopped in another tab or on another device."));
  return standing;
}

/** @param {string} game */
function join(game) {
  joinedAt = Date.now();
  return api("POST", "/api/queue", { game, people_only: peopleOnly.checked });
}

/** @returns {Promise<Standing>} */
function leave() {
  settings.set("leftQueueAt", Date.now()); // for a tab that is asleep
  return api("DELETE", "/api/queue");
}

/** Leaves the queue for the open game on offer, unless my match was made first. */
async function playInstead() {
  const offered = shown;
  await ask(async () => {
    const standing = await leave();
    if (standing.table) return standing;
    wanted = null;
    await takeOffer(offered).then(
      (address) => location.assign(address),
      (error) => toast(explain(error)),
    );
    return standing;
  });
}

/** @param {Standing} standing */
function follow(standing) {
  answeredAt = Date.now();
  wanted = standing.state === "waiting" ? standing.game : null;
  if (!standing.table) return draw(standing);
  if (settings.get("vibration", true)) navigator.vibrate?.(120);
  location.assign(`/t/${standing.table}`);
}

/** @param {Standing} standing */
function draw(standing) {
  shown = standing;
  const hadFocus = match.contains(document.activeElement);
  const hasChanged = searching.hidden !== !wanted;
  searching.hidden = !wanted;
  find("#choosing").hidden = Boolean(wanted);
  find("#with-bots").hidden = !standing.bots_offered;
  match.classList.toggle("searching", Boolean(wanted));
  match.querySelectorAll(".match-seats > *").forEach((seat, at) => {
    seat.classList.toggle("taken", at < standing.waiting);
  });
  if (hasChanged && hadFocus) (wanted ? searching : gameButtons[0]).focus();
  if (!wanted) return;
  const chosen = gameButtons.find(({ dataset }) => dataset.game === wanted);
  say(find("#queue-game"), find("strong", chosen).textContent ?? "");
  say(find("#queue-clock"), clock(standing.delay || standing.waited));
  say(find("#queue-status"), statusOf(standing));
  drawOffer(standing);
}

/** @param {Standing} standing */
function statusOf({ delay, waiting, bots_offered }) {
  if (delay) return t("You have left several games lately, so your search starts a little later.");
  const others = waiting - 1;
  const company =
    others > 0
      ? tn("{n} other player is waiting.", "{n} other players are waiting.", others)
      : t("Looking for players…");
  return bots_offered ? `${company} ${t("Bots can take the empty seats.")}` : company;
}

/** @param {number} seconds */
function clock(seconds) {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** @param {Record<string, number>} waiting */
export function showWaiting(waiting) {
  for (const button of gameButtons) {
    const count = waiting[button.dataset.game ?? ""];
    say(find(".count", button), count ? t("{n} waiting", { n: count }) : "");
  }
}

/**
 * @param {HTMLElement} button
 * @param {() => Promise<Standing>} request
 */
function onPress(button, request) {
  button.addEventListener("click", () => whileBusy(button, () => ask(request)));
  button.removeAttribute("disabled");
}

export function setUpQueue() {
  for (const button of gameButtons) {
    onPress(button, () => {
      settings.set("match", button.dataset.game);
      return join(button.dataset.game ?? "");
    });
  }
  onPress(find("#cancel"), leave);
  const offer = find("#offer");
  offer.addEventListener("click", () => whileBusy(offer, playInstead));
  onPress(find("#with-bots"), () => api("POST", "/api/queue/bots"));
  peopleOnly.checked = settings.get("peopleOnly", false);
  peopleOnly.addEventListener("change", () => {
    settings.set("peopleOnly", peopleOnly.checked);
    ask(() => (wanted ? join(wanted) : api("GET", "/api/queue"))).catch(showTrouble);
  });
  // Nobody is to be seated from a page that they have left.
  addEventListener("pagehide", () => {
    if (wanted) fetch("/api/queue", { method: "DELETE", keepalive: true }).catch(() => {});
    wanted = null;
  });
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

  // The front page's one tap. The address forgets it, so that Back does not queue again.
  if (location.hash === "#match") {
    history.replaceState(null, "", location.pathname + location.search);
    const last = gameButtons.find(({ dataset }) => dataset.game === settings.get("match", ""));
    (last ?? gameButtons[0]).click();
  }
  peek("/api/me").then((me) => {
    find("#unrated").hidden = Boolean(me?.account);
  }, showTrouble);
}
