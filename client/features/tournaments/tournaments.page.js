// My tournaments, and those that anyone may join.
import "../site/site.page.js";
import { api, peek } from "../../lib/api.js";
import { find } from "../../lib/dom.js";
import { showTrouble } from "../../lib/format.js";
import { drawListings } from "./listing.js";

const POLL_MS = 10_000;

async function refresh() {
  const [mine, lobby] = await Promise.all([peek("/api/me/tournaments"), api("GET", "/api/lobby")]);
  drawListings(find("#mine"), mine?.tournaments ?? []);
  drawListings(find("#listed"), lobby.tournaments);
}

function look() {
  if (!document.hidden) refresh().then(() => showTrouble(), showTrouble);
}

document.addEventListener("visibilitychange", look);
setInterval(look, POLL_MS);
look();
