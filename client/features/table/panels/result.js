/** The panel at the end of a hand, and at the end of the game. */

import { cardFace } from "../../../lib/card.js";
import { actionButton } from "../../../lib/controls.js";
import { el, find } from "../../../lib/dom.js";
import { t, tn } from "../../../lib/i18n.js";
import { ICONS, icon } from "../../../lib/icons.js";
import { redraw } from "../../../lib/redraw.js";
import { panelButtonsFor, resultNews } from "../add-ons.js";
import { announce } from "../announcer.js";
import { focusHand } from "../board.js";
import { transport } from "../connection.js";
import { leaveScore } from "../director.js";
import { moonPhrase, winnerPhrase } from "../phrases.js";
import { namesOf, sidesOf } from "../sides.js";
import { state } from "../state.js";
import { openScoreSheet } from "./score-sheet.js";
import { standings } from "./standings.js";

/** @import { Game } from "../state.js" */
/** @import { Ending, View } from "../../../lib/api-types.js" */

/** While other people wait for me, the score makes way for the next hand after this long. */
const SHARED_SCORE_TIME = 7000;

const result = find("#result");
const play = find("#play");
/** @type {number | null} */
let shownHand = null;
let timer = 0;

/** @param {Game} game */
export function drawResult(game) {
  const { view, scene } = game;
  const isScored = scene.stage === "scored" && view.previous?.number === scene.story.number;
  const hand = isScored ? view.previous : null;
  const hadFocus = result.contains(document.activeElement);
  result.hidden = !hand;
  play.inert = Boolean(hand);
  const extras = panelButtonsFor(view.phase === "over" ? "game" : "hand", view);
  const facts = hand && [
    hand.number,
    view.next_table,
    resultNews,
    extras.map(({ label }) => label),
  ];
  redraw(result, facts, () => hand && panel(game, hand, extras));

  const isNew = (hand?.number ?? null) !== shownHand;
  shownHand = hand?.number ?? null;
  const isBusy = document.activeElement?.closest("dialog, input, textarea");
  if (hand && (isNew || hadFocus) && !isBusy && !result.contains(document.activeElement)) {
    find(".primary", result).focus({ preventScroll: true });
  }
  if (!isNew) return;
  clearTimeout(timer);
  if (!hand) return hadFocus ? focusHand() : undefined;
  announceScore(view, hand);
  if (movesOnByItself(view)) timer = setTimeout(leaveScore, SHARED_SCORE_TIME);
}

/** @param {View} view */
function movesOnByItself({ phase, seats, seat, settings }) {
  const hasCompany = seats.some(({ kind }, at) => kind === "person" && at !== seat);
  return phase !== "over" && (hasCompany || settings.timer !== null);
}

/**
 * @param {View} view
 * @param {Ending} hand
 * @returns {string[]} The title, and any other news.
 */
function headlines(view, hand) {
  const moon = moonPhrase(view, hand);
  if (view.practice) return [moon ?? (view.lesson ? t("Well played!") : t("The hand is over"))];
  if (view.phase === "over") return [winnerPhrase(view), ...(moon ? [moon] : []), ...resultNews];
  const { hands, target = 100 } = view.rules;
  const wasDue = hands ? hand.number >= hands : Math.max(...hand.totals) >= target;
  const tie = wasDue ? [t("The lead is tied, so the game goes on.")] : [];
  return [moon ?? t("Hand {n} is over", { n: hand.number }), ...tie];
}

/**
 * @param {View} view
 * @param {Ending} hand
 */
function announceScore(view, hand) {
  announce(headlines(view, hand).join(" "));
  for (const side of sidesOf(view)) {
    const values = { name: namesOf(view, side), total: hand.totals[side[0]] };
    const points = hand.points[side[0]];
    announce(
      tn("{name}: {n} point, total {total}.", "{name}: {n} points, total {total}.", points, values),
    );
  }
}

/**
 * @param {Game} game
 * @param {Ending} hand
 * @param {ReturnType<typeof panelButtonsFor>} extras
 */
function panel(game, hand, extras) {
  const { view } = game;
  const [title, ...news] = headlines(view, hand);
  const others = extras.map(({ label, onClick }) =>
    actionButton(label, async () => onClick(state.view ?? view), "small"),
  );
  const [first, ...rest] = actions(game);
  return el(
    "div",
    { class: "result" },
    el(
      "header",
      {},
      emblem(view, hand),
      el("h2", { id: "result-title" }, title),
      news.map((line) => el("p", {}, line)),
    ),
    standings(game, hand),
    el("footer", {}, first, el("div", { class: "row" }, rest, others)),
  );
}

/**
 * @param {View} view
 * @param {Ending} hand
 */
function emblem(view, hand) {
  if (view.phase === "over" && !view.practice) {
    return el("div", { class: "crest" }, ["AH", "QS", "KH"].map(cardFace));
  }
  return hand.moon.length > 0 && el("div", { class: "moon" }, icon(ICONS.moon));
}

/**
 * The panel's buttons, the main one first.
 * @param {Game} game
 */
function actions(game) {
  const { view } = game;
  /** @type {(label: string, href: string, look: string) => HTMLElement} */
  const link = (label, href, look) => el("a", { class: `button ${look}`, href }, label);
  const sheet = actionButton(t("Score sheet"), async () => openScoreSheet(game), "small");
  if (view.phase !== "over") {
    const next = el("button", { class: "button primary", onclick: leaveScore }, t("Next hand"));
    next.classList.toggle("counting", movesOnByItself(view));
    next.style.setProperty("--time", `${SHARED_SCORE_TIME}ms`);
    return [next, sheet];
  }
  if (view.lesson === "first-hand") {
    return [
      link(t("Next: shoot the moon"), "/learn/moon", "primary"),
      link(t("Play a game"), "/", "small"),
    ];
  }
  if (view.practice || view.seat === null) return [link(t("Play a game"), "/", "primary")];
  if (view.rated) {
    const rematch = actionButton(t("Unrated rematch"), playAgain, "small");
    return [link(t("New match"), "/lobby#match", "primary"), rematch, sheet];
  }
  const label = view.next_table ? t("Join the next game") : t("Play again");
  const again = actionButton(label, playAgain, "primary");
  return [again, sheet, link(t("Front page"), "/", "small")];
}

async function playAgain() {
  location.assign(await transport.playAgain());
}
