/** The whole game from the keyboard, with keys that read the table out to a screen reader. */

import { suitName } from "../../lib/card-names.js";
import { find } from "../../lib/dom.js";
import { focusQuietly } from "../../lib/focus.js";
import { t } from "../../lib/i18n.js";
import { cardList, playPhrase, scorePhrase } from "../../lib/phrases.js";
import { announce } from "./announcer.js";
import { cardButtons, focusHand } from "./board.js";
import { cancelChoice, passChosenCards } from "./choosing.js";
import { preference } from "./preferences.js";
import { openTrick } from "./scene.js";
import { namesOf, pointsIn, sidesOf, totalsIn } from "./sides.js";
import { currentGame } from "./state.js";

/** @import { Game } from "./state.js" */

/** @typedef {{keys: string[], label: string, action: (game: Game, key: string) => unknown}} Shortcut */

/** @type {Shortcut[]} */
export const shortcuts = [
  { keys: ["P"], label: t("Pass the chosen cards"), action: passChosenCards },
  { keys: ["C", "D", "H", "S"], label: t("Go to a suit and read it out"), action: readSuit },
  { keys: ["A"], label: t("Read out all my cards"), action: readHolding },
  { keys: ["T"], label: t("Read out the trick"), action: readTrick },
  { keys: ["O"], label: t("Read out the scores"), action: readScores },
];

/** @type {Record<string, () => void>} */
const HAND_KEYS = {
  ArrowLeft: () => step(-1, cardButtons()),
  ArrowRight: () => step(1, cardButtons()),
  ArrowUp: () => step(-1, playable()),
  ArrowDown: () => step(1, playable()),
  Home: () => cardButtons().at(0)?.focus(),
  End: () => cardButtons().at(-1)?.focus(),
  Escape: cancelChoice,
};

let hasUsedKeys = false;

/** Focuses what the game asks of me. A focused card is lifted, which would puzzle a finger. */
export function focusGame() {
  if (!currentGame()) return;
  const next = document.querySelector("#result .primary");
  if (next) focusQuietly(next);
  else if (hasUsedKeys && cardButtons().length > 0) focusHand();
  else focusQuietly(find("#hand"));
}

/** @param {KeyboardEvent} event */
export function pressKey(event) {
  hasUsedKeys = true;
  const game = currentGame();
  const target = /** @type {Element} */ (event.target);
  const isElsewhere = target.closest("input, textarea, select, dialog");
  if (!game || isElsewhere || event.ctrlKey || event.metaKey || event.altKey) return;
  // A key held down must not play one card after another.
  if (event.repeat && event.key === "Enter") return event.preventDefault();

  const isAtHand = game.scene.stage !== "scored" && !target.closest("aside");
  const key = letterOf(event);
  const shortcut = preference("shortcuts") && shortcuts.find(({ keys }) => keys.includes(key));
  if (isAtHand && HAND_KEYS[event.key]) HAND_KEYS[event.key]();
  else if (shortcut) shortcut.action(game, key);
  else return;
  event.preventDefault();
}

/**
 * On a keyboard with no Latin letters, such as InScript, a key is known by its place.
 * @param {KeyboardEvent} event
 */
function letterOf({ key, code }) {
  return /^[ -~]$/.test(key) ? key.toUpperCase() : code.replace(/^Key/, "");
}

function playable() {
  return cardButtons().filter((button) => !button.classList.contains("barred"));
}

/**
 * Moves the focus to the next of some cards, going round at the ends.
 * @param {1 | -1} direction
 * @param {HTMLButtonElement[]} among
 */
function step(direction, among) {
  const all = cardButtons();
  const at = all.findIndex((button) => button.matches(":focus"));
  if (at < 0 && among.length === all.length) return focusHand();
  const order = [...all.slice(at + 1), ...all.slice(0, Math.max(at, 0))];
  if (direction < 0) order.reverse();
  order.find((button) => among.includes(button))?.focus();
}

/** @param {HTMLButtonElement[]} buttons */
function cardsOf(buttons) {
  return cardList(buttons.map((button) => button.dataset.card ?? ""));
}

/**
 * @param {Game} _game
 * @param {string} suit
 */
function readSuit(_game, suit) {
  const held = cardButtons().filter((button) => button.dataset.card?.[1] === suit);
  if (held.length === 0) return announce(t("You have no {suit}.", { suit: suitName(suit) }));
  if (held.some((button) => button === document.activeElement)) return step(1, held);
  held[0].focus();
  announce(t("You hold: {cards}.", { cards: cardsOf(held) }));
}

function readHolding() {
  const held = cardButtons();
  announce(
    held.length ? t("You hold: {cards}.", { cards: cardsOf(held) }) : t("You hold no cards."),
  );
}

/** @param {Game} game */
function readTrick({ view, scene }) {
  const plays = openTrick(scene, view.seats.length).map((play) => playPhrase(view, play));
  announce(plays.join(" ") || t("No card has been played to this trick."));
}

/** @param {Game} game */
function readScores(game) {
  const [totals, points] = [totalsIn(game), pointsIn(game)];
  for (const side of sidesOf(game.view)) {
    announce(`${namesOf(game.view, side)}: ${scorePhrase(totals[side[0]], points[side[0]])}`);
  }
}
