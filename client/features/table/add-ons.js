/**
 * How other features join the table without the table knowing them.
 *
 * An add-on is a module listed in table.page.js. It is loaded once the first cards are on show, so
 * it costs the first visit nothing, and it sets itself up with the functions exported here:
 *
 *     addToolbarButton({ label, icon: "M12 3…", key: "I", shown, onClick });
 *
 * A change of language reloads the page, so labels are plain strings.
 */

import { el, find } from "../../lib/dom.js";
import { announce } from "./announcer.js";
import { addTool } from "./bar.js";
import { onMessage } from "./connection.js";
import { shortcuts } from "./keyboard.js";
import { currentGame, myDecision, state, update, watchAlways } from "./state.js";

/** @import { ToolbarButton } from "./bar.js" */
/** @import { View } from "../../lib/api-types.js" */

export { announce } from "./announcer.js";
export { seatElement } from "./board.js";
export { makeMove, onMessage, sendMovesThrough, transport, withdrawMove } from "./connection.js";

/**
 * @typedef {object} PanelButton
 * @property {string | (() => string)} label One that changes is read again at each `update`.
 * @property {(view: View) => unknown} onClick The hand just scored is `view.previous`.
 * @property {(view: View) => boolean} [shown]
 */

/** @type {Record<"hand" | "game" | "menu", PanelButton[]>} */
const panelButtons = { hand: [], game: [], menu: [] };

/**
 * Puts a button on the bar, which has room for three on a phone.
 * @param {ToolbarButton & {key?: string}} tool `key` is a capital letter that presses it.
 */
export function addToolbarButton(tool) {
  const button = addTool(tool);
  if (tool.key) addShortcut(tool.key, tool.label, () => button.hidden || button.click());
  return button;
}

/**
 * Puts a button on the score of each hand, at the end of the game, or in the menu.
 * @param {keyof typeof panelButtons} panel
 * @param {PanelButton} button
 */
export function addPanelButton(panel, button) {
  panelButtons[panel].push(button);
  update({});
}

/** @type {string[]} */
export const resultNews = [];

/**
 * Puts a sentence under the title at the end of the game.
 * @param {string} sentence
 */
export function addResultNews(sentence) {
  resultNews.push(sentence);
  if (state.scene?.stage === "scored") announce(sentence);
  update({});
}

/**
 * What a table belongs to, such as a tournament, in the words of that feature.
 * @typedef {{label: string, href: string}} Link
 * @typedef {object} Occasion
 * @property {Link} [home] Its page. The menu leads there, and so does leaving.
 * @property {{title?: string, news?: string[], actions?: Link[]}} [ending] The panel at the end of
 *   the game, with the main action first.
 * @property {string[]} [leaving] What leaving the game means.
 * @property {() => Promise<unknown>} [leave] Done in place of leaving only the table.
 */

/** @type {Occasion} */
export let occasion = {};

/** @param {Occasion} words Given again whenever they change. */
export function setOccasion(words) {
  occasion = words;
  update({});
}

/**
 * The buttons that add-ons have put on a panel.
 * @param {keyof typeof panelButtons} panel
 * @param {View} view
 */
export function panelButtonsFor(panel, view) {
  return panelButtons[panel]
    .filter(({ shown }) => shown?.(view) ?? true)
    .map(({ label, onClick }) => ({ label: typeof label === "string" ? label : label(), onClick }));
}

/**
 * Adds a key to those that work, and to the list of them. These are free: E F G J Q X Y Z.
 * @param {string} key
 * @param {string} label
 * @param {() => unknown} action
 */
export function addShortcut(key, label, action) {
  shortcuts.push({ keys: [key], label, action });
}

/** A place of one's own in the column beside the table, which only wide screens show. */
export function addSidePanel() {
  return find("#side").appendChild(el("div", { class: "side-panel" }));
}

/**
 * Hears the newest view now, and every later one. The show may be some beats behind it.
 * @param {(view: View) => void} listener
 */
export function onView(listener) {
  onMessage("view", listener);
  if (state.view) listener(state.view);
}

/**
 * Hears when the connection is back. Any message but a view may have been missed while it was down.
 * @param {() => void} listener
 */
export function onReconnect(listener) {
  let wasConnected = state.connected;
  watchAlways(() => {
    if (state.connected && !wasConnected) listener();
    wasConnected = state.connected;
  });
}

/** The decision that the player can make on the screen right now, or null. */
export function decisionOnShow() {
  const game = currentGame();
  return game && myDecision(game);
}

/**
 * Makes cards of mine glow until my decision is over.
 * @param {string[]} cards
 */
export function highlightCards(cards) {
  update({ highlighted: cards });
}

/**
 * Shows advice beside my cards without covering them, or takes it away. It is not announced.
 * @param {...(Node | string)} content
 */
export function showAdvice(...content) {
  const advice = find("#advice");
  advice.replaceChildren(...content);
  advice.hidden = content.length === 0;
  // A small screen has no room for advice under an older notice.
  if (!advice.hidden) document.querySelector("#messages .toast")?.remove();
}
