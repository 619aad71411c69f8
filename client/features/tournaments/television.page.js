// A tournament on a screen across the room. A long list turns its own pages.
import { el, find } from "../../lib/dom.js";
import { say, showTrouble } from "../../lib/format.js";
import { t } from "../../lib/i18n.js";
import { redraw } from "../../lib/redraw.js";
import { pollAnnouncement } from "../moderation/announcement.js";
import { noAddress } from "../waiting-room/sharing.js";
import { codeOf } from "./about.js";
import { stayAwake } from "./awake.js";
import { follow } from "./following.js";
import { drawCountdown, drawHeading } from "./heading.js";
import { namer, roundel } from "./players.js";
import { listed, standingsTitle } from "./standings.js";
import { progressBar, tablesLeft } from "./tables.js";
import { hasRoundsLeft, totalWriter } from "./words.js";

/** @import { TournamentView } from "../../lib/api-types.js" */

const ROWS = 8;
const PAGE_MS = 6000;
const MOST_TABLES = 4;

const screen = find("#television");
const list = find("#board");
const hold = find("#hold");
const { now } = follow(screen.dataset.id ?? "", show, showTrouble);

/** @type {TournamentView | undefined} */
let shown;
let turns = 0;

/** @param {TournamentView} view */
function show(view) {
  // The winner's moment begins at the top.
  if (view.phase !== shown?.phase) turns = 0;
  shown = view;
  screen.dataset.phase = view.phase;
  drawHeading(view);
  drawCountdown(view, now());
  drawBoard(view);
  drawProgress(view);
  drawInvitation(view);
  stayAwake(true);
}

/** @param {TournamentView} view */
function drawBoard(view) {
  const isScored = view.deals > 0;
  // Someone who has just joined looks for their name.
  const all = isScored ? listed(view) : listed(view).reverse();
  const isWide = matchMedia("(min-aspect-ratio: 3/2)").matches && view.winners.length === 0;
  const columns = isWide && all.length > ROWS ? 2 : 1;
  // With room for two columns, the leaders keep the first.
  const leaders = all.slice(0, isScored && columns === 2 ? ROWS : 0);
  const others = all.slice(leaders.length);
  const size = ROWS * columns - leaders.length;
  const pages = Math.max(1, Math.ceil(others.length / size));
  const page = turns % pages;
  const rows = [...leaders, ...others.slice(page * size, (page + 1) * size)];
  const [nameOf, write] = [namer(view), totalWriter(view)];
  list.dataset.columns = `${columns}`;
  redraw(list, [rows, isScored], () =>
    rows.map((row) =>
      el(
        "li",
        { "data-place": isScored ? row.place : null },
        isScored && el("span", { class: "medal" }, row.place),
        roundel(row),
        el("bdi", {}, nameOf(row)),
        isScored && el("b", {}, write(row.score)),
      ),
    ),
  );
  say(find("#board-title"), standingsTitle(view));
  say(find("#board-note"), isScored ? t("Lower is better.") : "");
  say(find("#page"), pages > 1 ? `${page + 1} / ${pages}` : "");
  hold.hidden = pages === 1;
}

/** @param {TournamentView} view */
function drawProgress(view) {
  const section = find("#progress");
  section.hidden = view.phase !== "playing";
  say(find("p", section), tablesLeft(view));
  const slowest = view.tables
    .filter(({ over }) => !over)
    .sort((one, other) => one.hands - other.hands)
    .slice(0, MOST_TABLES);
  redraw(find("ul", section), slowest, () =>
    slowest.map((table) =>
      el("li", {}, t("Table {n}", { n: table.number }), progressBar(view, table)),
    ),
  );
}

/** @param {TournamentView} view */
function drawInvitation(view) {
  const section = find("#invitation");
  const { id, url } = view;
  section.hidden = !(view.open && hasRoundsLeft(view));
  redraw(section, url, () => {
    if (!url) return noAddress();
    const typed = el("p", {}, t("Or type this code at {site}", { site: new URL(url).host }));
    return [
      el("h2", {}, t("Scan to join")),
      el("img", { src: `/api/tournaments/${id}/qr.svg`, alt: t("QR code of the link") }),
      typed,
      el("strong", {}, codeOf(view)),
    ];
  });
}

let isHeld = false;
hold.addEventListener("click", () => {
  isHeld = !isHeld;
  hold.setAttribute("aria-pressed", String(isHeld));
});
setInterval(() => {
  if (!shown || isHeld) return;
  turns += 1;
  drawBoard(shown);
}, PAGE_MS);
setInterval(() => shown && drawCountdown(shown, now()), 250);
addEventListener("resize", () => shown && drawBoard(shown));
pollAnnouncement();
