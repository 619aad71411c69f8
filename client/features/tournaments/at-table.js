// A table add-on: the way back to the tournament, and on to its next round.
import { api } from "../../lib/api.js";
import { t } from "../../lib/i18n.js";
import { setOccasion } from "../table/add-ons.js";
import { state, until } from "../table/state.js";
import { awaitNextRound, noteArrival } from "./going-to-table.js";

/** @import { View } from "../../lib/api-types.js" */

const RESULT_MS = 12_000;

const first = /** @type {View} */ (state.view);
const tournament = first.belongs_to?.tournament ?? "";
const page = `/tournaments/${tournament}`;

/** @param {boolean} [isReturning] */
function describe(isReturning) {
  const news = isReturning ? [t("The standings follow in a moment.")] : [];
  setOccasion({
    home: { label: t("Back to the tournament"), href: page },
    ending: {
      title: t("Round {n} is over at this table", { n: first.belongs_to?.round ?? 0 }),
      news,
    },
    leave: () => api("POST", `/api${page}/leave`, {}),
    leaving: [
      t("A bot will finish this round for you. To play the next, join the tournament again."),
    ],
  });
}

/** Asking counts as being there, so an unattended page must not: the next round would wait for it. */
const isUnattended = ({ seat, seats } = state.view ?? first) => seat === null || seats[seat].away;

/** Whoever touches the page is reading it, and is left to go back by themselves. */
function returnSoon() {
  const timer = setTimeout(() => location.replace(page), RESULT_MS);
  describe(true);
  const stay = () => {
    clearTimeout(timer);
    describe();
  };
  // Not at pointerdown: the panel would move under the finger.
  for (const type of ["click", "keyup"]) addEventListener(type, stay, { once: true });
}

async function moveOn() {
  await until(() => state.view?.phase === "over");
  if (isUnattended()) return;
  awaitNextRound();
  if (first.phase === "over") return;
  await until(
    ({ view, scene } = state) => scene?.stage === "scored" && scene.story.number === view?.number,
  );
  returnSoon();
}

describe();
if (first.phase !== "over") noteArrival(tournament, first.id);
// The seat was taken away. The tournament's page says why.
until(() => state.view === null).then(() => location.replace(page));
moveOn();
