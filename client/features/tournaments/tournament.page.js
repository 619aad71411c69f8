// One tournament, for its players, its organiser and anyone who follows it.
import "../site/site.page.js";
import { api } from "../../lib/api.js";
import { find } from "../../lib/dom.js";
import { showTrouble } from "../../lib/format.js";
import { drawAbout, drawLink } from "./about.js";
import { stayAwake } from "./awake.js";
import { dealsPanel } from "./deals.js";
import { follow } from "./following.js";
import { goToNewTable, isIn, noteArrival, tableInPlay } from "./going-to-table.js";
import { drawCountdown, drawHeading } from "./heading.js";
import { myPlacePanel } from "./my-place.js";
import { organiserPanel } from "./organiser.js";
import { standingsPanel } from "./standings.js";
import { drawTables } from "./tables.js";
import { countdownOf, hasRoundsLeft } from "./words.js";

/** @import { Room, TournamentView } from "../../lib/api-types.js" */

const page = find("#tournament");
const { send, now } = follow(page.dataset.id ?? "", show, showTrouble);
const drawMyPlace = myPlacePanel(find("#my-place"), send);
const drawOrganiser = organiserPanel(find("#organiser"), send);
const drawStandings = standingsPanel(find("#standings"));
const drawDeals = dealsPanel(find("#deals"));

/** @type {TournamentView | undefined} */
let shown;
/** @type {Room | null} */
let room = null;

/** @param {TournamentView} view */
async function show(view) {
  const table = tableInPlay(view);
  // An organiser who opens this page during a round has come to see the room.
  if (table && !shown && view.is_organiser) noteArrival(view.id, table);
  goToNewTable(view);
  if (!shown && view.is_organiser) find("#organiser").after(find("#tables"));
  if (view.round !== shown?.round || !view.is_organiser) room = null;
  shown = view;
  draw(view);
  const isSoon = view.starts_at === null || countdownOf(view, now()) !== "";
  stayAwake(isIn(view) && hasRoundsLeft(view) && isSoon);
  if (!view.is_organiser || view.phase === "over") return;
  const answer = await api("GET", `/api/tournaments/${view.id}/room`);
  if (view !== shown) return;
  room = answer;
  draw(view);
}

/** @param {TournamentView} view */
function draw(view) {
  drawHeading(view);
  drawCountdown(view, now());
  drawMyPlace(view);
  drawOrganiser(view, room);
  drawLink(find("#link"), view);
  drawTables(find("#tables"), view, room);
  drawStandings(view);
  drawDeals(view);
  drawAbout(find("#about"), view);
  page.hidden = false;
}

setInterval(() => shown && drawCountdown(shown, now()), 250);
