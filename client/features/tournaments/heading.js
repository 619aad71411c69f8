// The top of a tournament's page and of its television screen: tournament-heading.html.
import { el, find } from "../../lib/dom.js";
import { say } from "../../lib/format.js";
import { listOf, t, tn } from "../../lib/i18n.js";
import { ICONS, icon } from "../../lib/icons.js";
import { redraw } from "../../lib/redraw.js";
import { namer, roundel } from "./players.js";
import { countdownOf, factsOf, stageOf, titleOf, totalWriter } from "./words.js";

/** @import { TournamentView } from "../../lib/api-types.js" */

const PODIUM = 3;
const ROOM_ON_PODIUM = 4;

/** @param {TournamentView} view */
export function drawHeading(view) {
  const { round, rounds, phase } = view;
  say(find("h1"), titleOf(view));
  say(find("#facts"), factsOf(view));
  say(find("#stage"), victoryOf(view) ?? stageOf(view));
  find("#stage").classList.toggle("victory", view.winners.length > 0);
  redraw(find("#rounds"), [round, rounds, phase], () =>
    Array.from({ length: rounds }, (_, at) => {
      const isNow = at + 1 === round && phase === "playing";
      return el("i", { class: isNow ? "now" : at < round ? "done" : null });
    }),
  );
  const best = view.winners.length > 0 ? medallists(view) : [];
  find("#podium").hidden = best.length === 0;
  redraw(find("#podium"), best, () => podium(view, best));
}

/**
 * @param {TournamentView} view
 * @param {number} now
 */
export function drawCountdown(view, now) {
  say(find("#countdown"), countdownOf(view, now));
}

/**
 * Those who share a place stand on the podium together, or not at all.
 * @param {TournamentView} view
 */
function medallists({ standings }) {
  const firstLeftOut = standings[ROOM_ON_PODIUM]?.place ?? PODIUM + 1;
  return standings.filter(({ place }) => place <= PODIUM && place < firstLeftOut);
}

/** @param {TournamentView} view */
function victoryOf(view) {
  const names = view.standings.filter(({ id }) => view.winners.includes(id)).map(namer(view));
  if (names.length === 0) return null;
  if (names.length === 1) return t("{name} wins the tournament!", { name: names[0] });
  return names.length > ROOM_ON_PODIUM
    ? tn("{n} player shares the win!", "{n} players share the win!", names.length)
    : t("{names} share the win!", { names: listOf(names) });
}

/**
 * @param {TournamentView} view
 * @param {TournamentView["standings"]} best
 */
function podium(view, best) {
  const [nameOf, write] = [namer(view), totalWriter(view)];
  return best.map((player) =>
    el(
      "div",
      { "data-place": player.place },
      player.place === 1 && icon(ICONS.crown),
      roundel(player),
      el("bdi", {}, nameOf(player)),
      el("span", { class: "step" }, el("b", {}, player.place), write(player.score)),
    ),
  );
}
