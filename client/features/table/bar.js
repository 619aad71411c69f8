/** The bar: which hand this is, and the buttons that are there at any time. */

import { el, find } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { redraw } from "../../lib/redraw.js";
import { currentGame } from "./state.js";

/** @import { Game } from "./state.js" */
/** @import { View } from "../../lib/api-types.js" */

/**
 * @typedef {object} ToolbarButton
 * @property {string} label Its spoken name, also written out on a wide screen.
 * @property {string} icon An SVG path on a grid of 24, drawn as a line.
 * @property {(view: View, button: HTMLButtonElement) => unknown} onClick
 * @property {(view: View) => boolean} [shown]
 */

/** @type {Map<HTMLButtonElement, ToolbarButton>} */
const tools = new Map();

/**
 * @param {ToolbarButton} tool
 * @param {Element} [group]
 */
export function addTool(tool, group = find("#tools")) {
  const label = el("span", {}, tool.label);
  const attributes = { type: "button", class: "tool", "aria-label": tool.label, title: tool.label };
  const button = el("button", attributes, icon(tool.icon), label);
  button.addEventListener("click", () => {
    const game = currentGame();
    if (game) tool.onClick(game.view, button);
  });
  tools.set(button, tool);
  group.append(button);
  const game = currentGame();
  if (game) drawBar(game);
  return button;
}

/** @param {Game} game */
export function drawBar({ view, scene }) {
  for (const [button, { shown }] of tools) button.hidden = shown ? !shown(view) : false;
  const hand = t("Hand {n}", { n: scene.story.number || 1 });
  const title = view.lesson ? t("Lesson") : view.kind === "practice" ? t("Practice") : hand;
  const goal = goalOf(view, scene.story.number);
  redraw(find("#heading"), [title, goal], () => [title, " ", goal && el("small", {}, goal)]);
}

/**
 * @param {View} view
 * @param {number} number the hand that is shown
 */
function goalOf({ seat, kind, rules }, number) {
  if (seat === null) return t("Watching");
  if (kind === "practice") return null;
  if (rules.hands) return number > rules.hands ? t("Tie-break") : t("of {n}", { n: rules.hands });
  return t("Game to {n}", { n: rules.target ?? 100 });
}
