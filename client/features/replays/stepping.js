/** Moving through a hand by buttons, slider, keys or a swipe, and saying what each step shows. */

import { cardName } from "../../lib/card-names.js";
import { el, find } from "../../lib/dom.js";
import { listOf, t } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { cardList, takerPhrase } from "../../lib/phrases.js";
import { redraw } from "../../lib/redraw.js";
import { seatName } from "../../lib/seat-names.js";
import { verdictInWords } from "../reviews/verdict.js";
import { firstStep, lastStep, PASS, receivedBy, stepByTrick } from "./moment.js";
import {
  isAtLead,
  isBeforeLead,
  momentOnShow,
  shownHand,
  state,
  update,
  verdictOnShow,
} from "./state.js";

const PLAY = "M8 5v14l11-7z";
const PAUSE = "M8 5v14M16 5v14";
const BEAT_MS = 900;
const SWIPE_PIXELS = 40;

const slider = /** @type {HTMLInputElement} */ (find("#slider"));
const caption = find("#caption");
let timer = 0;

/** @param {number} step */
export function goTo(step, resting = false) {
  pause();
  update({ step, resting });
}

function nextCard() {
  update(isBeforeLead() ? { resting: false } : { step: state.step + 1, resting: true });
}

/** @param {1 | -1} direction */
function byCard(direction) {
  pause();
  if (direction > 0) nextCard();
  else update(isAtLead() ? { resting: true } : { step: state.step - 1, resting: false });
}

/** @param {1 | -1} direction */
function byTrick(direction) {
  const isJustBefore = direction < 0 && isAtLead();
  goTo(isJustBefore ? state.step : stepByTrick(shownHand(), state.step, direction), true);
}

/** @type {(label: string, path: string, onclick: () => void) => HTMLButtonElement} */
const button = (label, path, onclick) =>
  el("button", { class: "button", "aria-label": label, title: label, onclick }, icon(path));

const backwards = [
  button(t("Previous trick"), "M11 6l-6 6 6 6M19 6l-6 6 6 6", () => byTrick(-1)),
  button(t("Previous card"), "M15 6l-6 6 6 6", () => byCard(-1)),
];
const forwards = [
  button(t("Next card"), "M9 6l6 6-6 6", () => byCard(1)),
  button(t("Next trick"), "M5 6l6 6-6 6M13 6l6 6-6 6", () => byTrick(1)),
];
const player = button(t("Play through"), PLAY, () => (timer ? pause() : play()));

function play() {
  if (state.step === lastStep(shownHand())) update({ step: PASS });
  timer = setInterval(() => {
    nextCard();
    if (state.step === lastStep(shownHand())) pause();
  }, BEAT_MS);
  drawPlayer();
}

function pause() {
  clearInterval(timer);
  timer = 0;
  drawPlayer();
}

function drawPlayer() {
  player.ariaPressed = `${timer !== 0}`;
  find("path", player).setAttribute("d", timer ? PAUSE : PLAY);
}

export function setUpStepping() {
  find("#steps").prepend(...backwards, player, ...forwards);
  drawPlayer();
  slider.addEventListener("input", () => goTo(slider.valueAsNumber, true));
  document.addEventListener("keydown", (event) => {
    const direction = /** @type {const} */ ({ ArrowLeft: -1, ArrowRight: 1 })[event.key];
    const target = /** @type {Element} */ (event.target);
    const isElsewhere = target !== slider && target.closest("[type=radio], select, dialog");
    if (!direction || isElsewhere || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    (event.shiftKey ? byTrick : byCard)(direction);
  });
  let pressedAt = 0;
  const board = find("#board");
  board.addEventListener("pointerdown", ({ clientX }) => {
    pressedAt = clientX;
  });
  board.addEventListener("pointerup", ({ clientX, pointerType }) => {
    const isSwipe = pointerType === "touch" && Math.abs(clientX - pressedAt) > SWIPE_PIXELS;
    if (isSwipe) byCard(clientX < pressedAt ? 1 : -1);
  });
}

export function drawStepping() {
  const hand = shownHand();
  const [first, last] = [firstStep(hand), lastStep(hand)];
  for (const each of backwards) each.ariaDisabled = `${state.step === first}`;
  for (const each of forwards) each.ariaDisabled = `${state.step === last}`;
  const [title, news, unseen] = describeStep();
  Object.assign(slider, { min: first, max: last, value: state.step });
  slider.ariaValueText = t("{title}, card {n}", { title, n: Math.max(state.step, 0) });
  const verdict = verdictOnShow();
  const spoken = [unseen, verdict && verdictInWords(verdict)].filter(Boolean).join(" ");
  redraw(caption, [title, news, spoken], () => [
    el("strong", {}, title),
    ` ${news} `,
    el("span", { class: "visually-hidden" }, spoken),
  ]);
}

/** @returns {string[]} A title, the news, and what only the picture would otherwise show. */
function describeStep() {
  const { step } = state;
  const hand = shownHand();
  const { number, trick, taker, turn, isOver } = momentOnShow();
  /** @param {number} seat */
  const nameOf = (seat) => seatName(hand, seat);
  if (step === PASS) {
    return [
      t("The pass"),
      passNews(hand.record.pass),
      bySeat((seat) => hand.record.passed?.[seat]),
    ];
  }
  const title = t("Trick {n}", { n: number });
  if (trick.length === 0) {
    const lead = t("First to play: {name}.", { name: nameOf(turn ?? 0) });
    if (step > 0) return [title, lead];
    if (!hand.record.passed) return [title, `${t("No passing in this hand.")} ${lead}`];
    const received = bySeat((seat) => receivedBy(hand, seat));
    return [title, `${t("The raised cards came in the pass.")} ${lead}`, received];
  }
  const { seat, card } = trick[trick.length - 1];
  const news = [t("{name}: {card}.", { name: nameOf(seat), card: cardName(card) })];
  if (taker !== null)
    news.push(takerPhrase(hand, { taker, points: hand.trick_points[number - 1] }));
  if (isOver && hand.moon.length > 0) {
    news.push(t("The moon was shot: {names}.", { names: listOf(hand.moon.map(nameOf)) }));
  }
  if (step === lastStep(hand) && !isOver) news.push(t("The record stops here."));
  return [title, news.join(" ")];
}

/** @param {string} direction */
function passNews(direction) {
  if (direction === "left") return t("Three cards go to the left.");
  return direction === "right" ? t("Three cards go to the right.") : t("Three cards go across.");
}

/** @param {(seat: number) => string[] | undefined} cardsOf */
function bySeat(cardsOf) {
  const hand = shownHand();
  const seats = state.open ? [...hand.seats.keys()] : [state.seat];
  return seats
    .map((seat) => ({ name: seatName(hand, seat), card: cardList(cardsOf(seat) ?? []) }))
    .map((values) => t("{name}: {card}.", values))
    .join(" ");
}
