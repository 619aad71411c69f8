// My page: who I am, how I have played, and the care of my account.
import "../site/site.page.js";
import { ApiError, api, fetchFile, peek } from "../../lib/api.js";
import { actionButton, whileBusy } from "../../lib/controls.js";
import { toast } from "../../lib/dialog.js";
import { el, fill, find } from "../../lib/dom.js";
import { locale, ratingSentence, showTrouble } from "../../lib/format.js";
import { t } from "../../lib/i18n.js";
import { withPortrait } from "../../lib/portrait.js";
import { initialOf } from "../../lib/seat-names.js";
import { keepCatchingUp, notePlayer } from "../../transport/catch-up.js";
import { onNews } from "../../transport/saved-games.js";
import { changePlayer } from "../device-games/changing-player.js";
import { showUnsent } from "../device-games/unsent.js";
import { showPastGames } from "../history/past-games.js";
import { restrictions } from "../moderation/restrictions.js";
import { openPortraits } from "../portraits/picker.js";
import { ratingChart } from "../ratings/rating-chart.js";
import { showMyMistakes } from "../reviews/my-mistakes.js";
import { openForm } from "./account.js";
import { showUnsavedRecoveryCode } from "./recovery-code.js";

/** @import { Blocked, Me, Rating } from "../../lib/api-types.js" */

/** Games arrive from this device one after another, and the server counts each a moment later. */
const SETTLING_MS = 700;

/** @type {{me: Me | null, hasPlayed: boolean}} */
let now = { me: null, hasPlayed: false };

async function draw() {
  const [me, statistics, blocks, unfinished, puzzles] = await Promise.all([
    peek("/api/me"),
    peek("/api/me/stats?unfinished=1"),
    peek("/api/me/blocks"),
    peek("/api/me/tables"),
    peek("/api/me/puzzles"),
    showPastGames(),
    showMyMistakes(),
  ]);
  const played = [
    statistics?.games,
    statistics?.hands,
    unfinished?.tables.length,
    puzzles?.answered,
    await showUnsent(me),
  ];
  now = { me, hasPlayed: played.some(Boolean) };
  drawProfile(me);
  drawPuzzleRating(puzzles ?? { answered: 0, rating: 0 });
  drawFigures(statistics ?? {});
  drawRating(statistics?.rating);
  drawBlocked(blocks?.blocked ?? []);
  find("#mine").hidden = false;
}

/** @param {Me | null} me */
function drawProfile(me) {
  notePlayer(me);
  const name = me?.name ?? t("Guest");
  fill(find("#my-name"), name);
  withPortrait(fill(find("#initial"), initialOf(name)), me?.portrait ?? null);
  const restricted = me ? restrictions(me).map((sentence) => el("p", {}, sentence)) : [];
  fill(find("#restrictions"), restricted).hidden = restricted.length === 0;
  find("#moderation").hidden = !me?.moderator;
  const parts = { known: me !== null, account: me?.account, guest: !me?.account };
  for (const [who, isShown] of Object.entries(parts)) {
    for (const part of document.querySelectorAll(`[data-for=${who}]`)) {
      part.toggleAttribute("hidden", !isShown);
    }
  }
}

/** @param {Record<string, number | null>} statistics */
function drawFigures(statistics) {
  const format = new Intl.NumberFormat(locale, { maximumFractionDigits: 1 });
  for (const figure of document.querySelectorAll("dd")) {
    const value =
      statistics.games || statistics.hands ? statistics[figure.dataset.figure ?? ""] : null;
    fill(figure, value === null ? "–" : format.format(value).replace("-", "−"));
  }
}

/** @param {Rating | null | undefined} rating */
function drawRating(rating) {
  const history = rating?.history ?? [];
  const firstMatch = el("a", { href: "/lobby" }, t("Play online to get a rating"));
  fill(find("#my-standing"), rating?.games ? ratingSentence(rating) : firstMatch);
  find("#rating").hidden = history.length === 0;
  fill(find("#rating-chart"), history.length > 0 && ratingChart(history));
}

/** @param {{answered: number, rating: number}} puzzles */
function drawPuzzleRating({ answered, rating }) {
  fill(find("#puzzle-rating"), t("Puzzle rating: {rating}", { rating })).hidden = answered === 0;
}

/** @param {Blocked[]} people */
function drawBlocked(people) {
  const rows = people.map(({ id, name }) => {
    const unblock = actionButton(
      t("Unblock"),
      async () => {
        await api("DELETE", `/api/me/blocks/${id}`);
        await draw();
        find(people.length > 1 ? "#blocked-title" : "#my-name").focus();
      },
      "small",
    );
    unblock.setAttribute("aria-describedby", `blocked-${id}`);
    return el("li", {}, el("bdi", { id: `blocked-${id}` }, name ?? t("Guest")), unblock);
  });
  fill(find("#blocked ul"), rows);
  find("#blocked").hidden = rows.length === 0;
}

/** The button that was pressed may be gone, so focus goes to the name, which says who I now am. */
async function redraw() {
  await draw().then(() => showTrouble(), showTrouble);
  if (!document.querySelector("dialog[open]")) find("#my-name").focus();
  // An account's games may have waited for it to sign in again.
  keepCatchingUp();
}

/** This browser is nobody again, and nothing of the last person may linger on the page. */
function startAfresh() {
  location.reload();
}

for (const [selector, everywhere] of /** @type {const} */ ([
  ["#sign-out", false],
  ["#sign-out-everywhere", true],
])) {
  const button = find(selector);
  const request = () => api("POST", "/api/account/sign-out", { everywhere });
  const signOut = async () => (await changePlayer("sign-out", request)) && startAfresh();
  button.addEventListener("click", () => whileBusy(button, signOut));
}

/** Not a plain link, with which a refusal would be a failed download and no word of why. */
async function downloadMyData() {
  try {
    const href = URL.createObjectURL(await fetchFile("/api/me/data"));
    el("a", { href, download: "begum-my-data.json" }).click();
  } catch (error) {
    if (!(error instanceof ApiError) || error.code !== "rate_limited") throw error;
    toast(t("You have downloaded your data several times just now. Try again in a few minutes."));
  }
}

const portrait = find("#choose-portrait");
portrait.addEventListener("click", () => whileBusy(portrait, () => openPortraits(drawProfile)));

const download = find("#download");
download.addEventListener("click", () => whileBusy(download, downloadMyData));

document.addEventListener("click", ({ target }) => {
  const opener = /** @type {Element} */ (target).closest("[data-form]");
  if (!opener) return;
  opener.closest("dialog")?.close();
  const form = opener.getAttribute("data-form") ?? "";
  openForm(form, now, form.startsWith("delete") ? startAfresh : redraw);
});
let settling = 0;
onNews(({ what }) => {
  if (what === "saved") return;
  clearTimeout(settling);
  settling = setTimeout(() => draw().catch(() => {}), SETTLING_MS);
});
draw().then(() => {
  showUnsavedRecoveryCode(Boolean(now.me?.account));
  keepCatchingUp();
}, showTrouble);
