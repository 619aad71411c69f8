/** The panel at the end of a hand, and at the end of the game. */

import { cardFace } from "../../../lib/card.js";
import { actionButton } from "../../../lib/controls.js";
import { el, find } from "../../../lib/dom.js";
import { placeName } from "../../../lib/format.js";
import { t, tn } from "../../../lib/i18n.js";
import { ICONS, icon } from "../../../lib/icons.js";
import { redraw } from "../../../lib/redraw.js";
import { occasion, panelButtonsFor, resultNews } from "../add-ons.js";
import { announce } from "../announcer.js";
import { leaveScore } from "../director.js";
import { focusGame } from "../keyboard.js";
import { moonPhrase } from "../phrases.js";
import { playAgain, turnDown } from "../rematch.js";
import { endedEarly } from "../scene.js";
import { isDuplicate, namesOf, sidesOf } from "../sides.js";
import { state } from "../state.js";
import { leaversPhrase, outcomePhrase } from "./outcome.js";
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
let knowsOfRematch = false;

/** @param {Game} game */
export function drawResult(game) {
  const { view, scene } = game;
  const hand = endedEarly(view) ? null : view.previous;
  const isShown = scene.stage === "scored" && (hand ?? view).number === scene.story.number;
  const number = isShown ? scene.story.number : null;
  const hadFocus = result.contains(document.activeElement);
  const focusedLabel = hadFocus && document.activeElement?.textContent;
  result.hidden = !isShown;
  play.inert = isShown;
  const extras = panelButtonsFor(view.phase === "over" ? "game" : "hand", view);
  const ending = view.phase === "over" && occasion;
  const facts = isShown && [number, view.next_table, resultNews, extras.length, ending];
  redraw(result, facts, () => isShown && panel(game, hand, extras));
  // In place, so that the focus stays and the line under "Next hand" does not start again.
  result.querySelectorAll(".extra").forEach((button, at) => {
    redraw(button, extras[at].label, () => extras[at].label);
  });

  const isNew = number !== shownHand;
  shownHand = number;
  const isBusy = document.activeElement?.closest("dialog, input, textarea");
  if (isShown && (isNew || hadFocus) && !isBusy && !result.contains(document.activeElement)) {
    // A redraw must not put another button under a key that is about to be pressed.
    const buttons = /** @type {HTMLElement[]} */ ([...result.querySelectorAll(".button")]);
    const same = buttons.find(({ textContent }) => textContent === focusedLabel);
    (same ?? find(".primary", result)).focus({ preventScroll: true });
  }
  const rematch = isShown && rematchPhrase(view);
  if (rematch && !isNew && !knowsOfRematch) announce(rematch);
  knowsOfRematch = Boolean(rematch);
  if (!isNew) return;
  clearTimeout(timer);
  if (!isShown) return hadFocus ? focusGame() : undefined;
  announceScore(view, hand);
  if (movesOnByItself(view)) timer = setTimeout(leaveScore, SHARED_SCORE_TIME);
}

/** @param {View} view */
function rematchPhrase({ next_table, seat }) {
  return next_table && seat !== null && t("The next game is dealt. Will you play?");
}

/** @param {View} view */
function movesOnByItself({ phase, seats, seat, settings }) {
  const hasCompany = seats.some(({ kind }, at) => kind === "person" && at !== seat);
  return phase !== "over" && (hasCompany || settings.timer !== null);
}

/**
 * @param {View} view
 * @param {Ending | null} hand
 * @returns {string[]} The title, and any other news.
 */
function headlines(view, hand) {
  const moon = hand && moonPhrase(view, hand);
  if (view.kind === "practice") {
    return [moon ?? (view.lesson ? t("Well played!") : t("The hand is over"))];
  }
  if (view.phase === "over" || !hand) {
    const { title, news = [] } = occasion.ending ?? {};
    const hurried = view.hurried && t("The round was ended, so bots played the last cards.");
    // To have the fewest points at one table of a tournament wins nothing.
    const outcome = !(title && view.kind === "tournament") && outcomePhrase(view);
    const lines = [title, outcome, hurried, leaversPhrase(view), moon, ...news];
    return [...lines, ...resultNews, rematchPhrase(view)].flatMap((line) => line || []);
  }
  const { hands, target = 100 } = view.rules;
  const wasDue = hands ? hand.number >= hands : Math.max(...hand.totals) >= target;
  const tie = wasDue ? [t("The lead is tied, so the game goes on.")] : [];
  return [moon ?? t("Hand {n} is over", { n: hand.number }), ...tie];
}

/**
 * @param {View} view
 * @param {Ending | null} hand
 */
function announceScore(view, hand) {
  announce(headlines(view, hand).join(" "));
  for (const side of sidesOf(view)) {
    const values = { name: namesOf(view, side), total: view.totals[side[0]] };
    if (view.phase === "over" && view.kind !== "practice") {
      const place = placeName(view.places[side[0]]);
      announce(t("{name}: {place}, total {total}.", { ...values, place }));
    } else if (hand) {
      const points = hand.points[side[0]];
      announce(
        tn(
          "{name}: {n} point, total {total}.",
          "{name}: {n} points, total {total}.",
          points,
          values,
        ),
      );
    }
  }
}

/**
 * @param {Game} game
 * @param {Ending | null} hand
 * @param {ReturnType<typeof panelButtonsFor>} extras
 */
function panel(game, hand, extras) {
  const { view } = game;
  const [title, ...news] = headlines(view, hand);
  const others = extras.map(({ label, onClick }) =>
    actionButton(label, async () => onClick(state.view ?? view), "small extra"),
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
    el("footer", {}, first, el("div", { class: "row" }, others, rest)),
  );
}

/**
 * @param {View} view
 * @param {Ending | null} hand
 */
function emblem(view, hand) {
  if (view.phase === "over" && view.kind !== "practice") {
    return el("div", { class: "crest" }, ["AH", "QS", "KH"].map(cardFace));
  }
  return Boolean(hand?.moon.length) && el("div", { class: "moon" }, icon(ICONS.moon));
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
  if (isDuplicate(view)) {
    const home = occasion.home ?? { label: t("Front page"), href: "/" };
    const [main = home, ...rest] = occasion.ending?.actions ?? [];
    const others = rest.map(({ label, href }) => link(label, href, "small"));
    return [link(main.label, main.href, "primary"), ...others, sheet];
  }
  if (view.lesson === "first-hand") {
    return [
      link(t("Next: shoot the moon"), "/learn/moon", "primary"),
      link(t("Play a game"), "/", "small"),
    ];
  }
  if (view.kind === "practice" || view.seat === null) {
    return [link(t("Play a game"), "/", "primary")];
  }
  const decline =
    view.next_table !== null && actionButton(t("No, thanks"), () => turnDown("/"), "small");
  if (view.kind === "rated") {
    // A stranger's rematch must not take the place of the button under my finger.
    const match = decline
      ? actionButton(t("New match"), () => turnDown("/lobby#match"), "primary")
      : link(t("New match"), "/lobby#match", "primary");
    return [match, actionButton(t("Unrated rematch"), playAgain, "small"), decline, sheet];
  }
  const again = actionButton(
    decline ? t("Join the next game") : t("Play again"),
    playAgain,
    "primary",
  );
  return [again, decline || link(t("Front page"), "/", "small"), sheet];
}
