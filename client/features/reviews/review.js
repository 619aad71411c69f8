/** The review beside the board: of the moment, of the hand and of the whole game. */

import { actionButton } from "../../lib/controls.js";
import { el, find } from "../../lib/dom.js";
import { explain } from "../../lib/errors.js";
import { t } from "../../lib/i18n.js";
import { redraw } from "../../lib/redraw.js";
import { seatName } from "../../lib/seat-names.js";
import { handTitle } from "../replays/heading.js";
import { PASS } from "../replays/moment.js";
import { isBeforeLead, shownHand, state, stepOf, update, verdictOnShow } from "../replays/state.js";
import { goTo } from "../replays/stepping.js";
import { mayTryAgain, tryAgain } from "../replays/try-again.js";
import { drawCursor, handChart } from "./chart.js";
import { signed } from "./costs.js";
import { luckAndPlay, shortLuck, tally } from "./luck.js";
import { askForReview, isReviewWanted } from "./polling.js";
import { gradeLine, verdictPanel, whenOf } from "./verdict.js";
import { chosenAndBetter, isFault } from "./versus.js";

/** @import { HandProgress, HandReview, Reviews, Verdict } from "../../lib/api-types.js" */

const again = actionButton(t("Try again from here"), tryAgain);
find("#moment-actions").append(again);
// Among the steps, where a longer or shorter verdict cannot move it from under a finger.
const nextFault = find("#steps").appendChild(
  el("button", { id: "next-mistake", class: "button", onclick: showNextFault }, t("Next mistake")),
);
let hasBeenReady = false;

export function drawReview() {
  const { index, seat, reviews, problem } = state;
  const review = reviews?.review;
  const progress = reviews?.hands.find(({ hand }) => hand === index);
  const verdict = verdictOnShow();
  again.hidden = !mayTryAgain();
  again.classList.toggle("primary", Boolean(review));
  nextFault.hidden = !review?.decisions.some(isFault);
  const facts = [index, seat, verdict, progress, isReviewWanted(), problem && explain(problem)];
  redraw(find("#verdict"), facts, () => (verdict ? verdictPanel(verdict) : standing(progress)));
  redraw(find("#review-status"), Boolean(review), () => review && t("The review is ready."));
  redraw(find("#hand-review"), [index, seat, review], () => review && handReview(review));
  const hasGame = reviews !== null && reviews.hands.length > 1;
  const gameFacts = hasGame && [seat, reviews.game, reviews.hands.map(({ summary }) => summary)];
  redraw(find("#game-review"), gameFacts, () => hasGame && gameReview(reviews));
  drawCursor();
  if (!review || hasBeenReady) return;
  hasBeenReady = true;
  if (verdict && scrollY === 0) showBoardAndVerdict();
}

/** The board goes right to the top, so that a longer verdict need not move the buttons again. */
function showBoardAndVerdict() {
  const [board, words] = [find("#board"), document.querySelector("#verdict .versus")];
  const isCutOff = words && words.getBoundingClientRect().bottom > innerHeight;
  words?.scrollIntoView({ block: "nearest" });
  board.scrollIntoView({ block: isCutOff ? "start" : "nearest" });
}

function showNextFault() {
  const steps = state.reviews?.review?.decisions.filter(isFault).map(stepOf) ?? [];
  const from = isBeforeLead() ? state.step : state.step + 1;
  goTo(steps.find((step) => step >= from) ?? steps[0]);
  showBoardAndVerdict();
}

/**
 * @param {number} index
 * @param {number} step
 */
function show(index, step) {
  update({ index });
  goTo(step);
  find("#slider").focus({ preventScroll: true });
  showBoardAndVerdict();
}

/**
 * What to say at a step with no verdict.
 * @param {HandProgress | undefined} progress
 */
function standing(progress) {
  /** @param {string} label */
  const ask = (label) => {
    const onclick = () => {
      askForReview();
      find("#verdict").focus();
    };
    return el("button", { class: "button primary", onclick }, label);
  };
  if (!isReviewWanted()) {
    return ask(t("Review the play of {name}", { name: seatName(shownHand(), state.seat) }));
  }
  if (progress?.summary) {
    const advice = t("Step to a decision, or pick one on the chart, to see its grade.");
    return [tally(progress.summary), el("p", { class: "soft" }, advice)];
  }
  if (state.problem) {
    return [
      el("p", { class: "problem", role: "alert" }, explain(state.problem)),
      ask(t("Ask again")),
    ];
  }
  if (progress?.state === "failed") {
    return el("p", { class: "problem" }, t("The coach could not review this hand. Try later."));
  }
  const { graded = 0, decisions = null } = progress ?? {};
  const text = decisions
    ? t("Reviewing: {done} of {all} decisions", { done: graded, all: decisions })
    : t("The coach is thinking…");
  return progressBar(text, graded, decisions);
}

/** @type {(text: string, value: number, max: number | null) => HTMLElement} */
const progressBar = (text, value, max) =>
  el("label", { class: "progress" }, text, el("progress", max ? { value, max } : {}));

/** @param {HandReview} review */
function handReview(review) {
  const { index, seat } = state;
  const hand = shownHand();
  const title =
    seat === hand.seat
      ? t("Your play in this hand")
      : t("This hand, in the place of {name}", { name: seatName(hand, seat) });
  const costliest = review.costliest.map((at) => moment(index, review.decisions[at]));
  const every = review.decisions.map((verdict) => moment(index, verdict));
  return [
    el("h2", {}, title),
    handChart(review, (step) => show(index, step)),
    luckAndPlay(review),
    el("h3", {}, t("Costliest moments")),
    costliest.length > 0
      ? el("ol", { class: "moments" }, costliest)
      : el("p", {}, t("No mistakes.")),
    el(
      "details",
      {},
      el("summary", {}, t("Every decision")),
      el("ol", { class: "moments" }, every),
    ),
    el(
      "p",
      { class: "soft" },
      t("Each decision is judged on what could be known then, never with hindsight."),
    ),
  ];
}

/**
 * @param {number} index
 * @param {Verdict} verdict
 */
function moment(index, verdict, { namesHand = false } = {}) {
  const when = namesHand ? `${handTitle(index)} · ${whenOf(verdict)}` : whenOf(verdict);
  const button = el(
    "button",
    { onclick: () => show(index, stepOf(verdict)) },
    el("strong", {}, when),
    " ",
    gradeLine(verdict),
    " ",
    chosenAndBetter(verdict, state.hands[index]),
  );
  return el("li", {}, button);
}

/** @param {Reviews} reviews */
function gameReview({ hands, game }) {
  const done = hands.filter(({ summary }) => summary).length;
  const waiting = t("Reviewing: {done} of {all} hands", { done, all: hands.length });
  const costliest = game?.costliest.map(({ hand, verdict }) =>
    moment(hand, verdict, { namesHand: true }),
  );
  return [
    el("h2", {}, t("Luck and play, over all the hands")),
    done < hands.length && progressBar(waiting, done, hands.length),
    game && luckAndPlay(game),
    game && tally(game),
    handsTable(hands),
    Boolean(costliest?.length) && el("h3", {}, t("Costliest moments")),
    costliest && costliest.length > 0 && el("ol", { class: "moments" }, costliest),
  ];
}

/** @param {HandProgress[]} hands */
function handsTable(hands) {
  const rows = hands.map(({ hand, summary }) => {
    const { points = null, play = null, luck = null } = summary ?? {};
    const figures = [
      points === null ? null : `${points}`.replace("-", "−"),
      play === null ? null : signed(play),
      luck === null ? null : shortLuck(luck),
    ];
    const link = el("button", { onclick: () => show(hand, PASS) }, handTitle(hand));
    const cells = figures.map((figure) => el("td", {}, figure ?? "–"));
    return el("tr", {}, el("th", { scope: "row" }, link), cells);
  });
  const head = [t("Hand"), t("Points"), t("Choices"), t("Luck")].map((heading) =>
    el("th", { scope: "col" }, heading),
  );
  const parts = [el("thead", {}, el("tr", {}, head)), el("tbody", {}, rows)];
  return el("table", { class: "by-hand" }, parts);
}
