// The chat, with the ways to add to it. A wide screen has one beside the table.
import { whileBusy } from "../../lib/controls.js";
import { el, fill } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { openPlayers } from "../moderation/players.js";
import { mark } from "./mark.js";
import { heard, speaker, watchers } from "./messages.js";
import { EMOJI, PHRASES, written } from "./phrases.js";

/** @import { View } from "../../lib/api-types.js" */

const LONGEST_MESSAGE = 200;

/** @param {{name: string, message: import("./phrases.js").Message}} line */
function logLine({ name, message }) {
  return el("li", {}, mark(message), el("bdi", {}, name), " ", el("bdi", {}, written(message)));
}

/**
 * @param {View} view
 * @param {(words: {phrase: string} | {text: string}) => Promise<unknown>} say
 */
export function chatPanel(view, say) {
  /** @type {(phrase: string, face: string, label?: string) => HTMLElement} */
  const phraseButton = (phrase, face, label) => {
    const button = el("button", { type: "button", "aria-label": label, title: label }, face);
    button.addEventListener("click", () => whileBusy(button, () => say({ phrase })));
    return button;
  };
  const emoji = Object.entries(EMOJI).map(([key, names]) => phraseButton(key, ...names));
  const phrases = Object.entries(PHRASES).map(([key, words]) => phraseButton(key, words));
  const log = el("ol", { class: "chat-log", tabindex: 0, "aria-label": t("What has been said") });
  const input = el("input", {
    "aria-label": t("Message"),
    placeholder: t("Message"),
    autocomplete: "off",
    dir: "auto",
    enterkeyhint: "send",
    maxlength: LONGEST_MESSAGE,
  });
  const send = el("button", { class: "button primary" }, t("Send"));
  const form = el("form", { class: "chat-form" }, input, send);
  const players = el(
    "button",
    { type: "button", class: "chat-players", onclick: () => openPlayers(view) },
    t("Mute, block or report"),
  );
  const element = el(
    "div",
    { class: "chat" },
    log,
    form,
    el("div", { class: "chat-emoji" }, emoji),
    el("div", { class: "chat-phrases" }, phrases),
    players,
  );
  let drawn = "";

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const text = input.value;
    if (!text.trim()) return;
    whileBusy(send, async () => {
      await say({ text });
      // Whatever was typed while that was on its way stays.
      if (input.value.startsWith(text)) input.value = input.value.slice(text.length);
    });
  });

  function draw() {
    form.hidden = ["public", "rated", "tournament"].includes(view.kind);
    const lines = heard(view).map((message) => ({ name: speaker(view, message), message }));
    if (JSON.stringify(lines) === drawn) return;
    drawn = JSON.stringify(lines);
    const isAtEnd = log.scrollHeight - log.scrollTop - log.clientHeight < 40;
    fill(log, lines.map(logLine));
    log.hidden = lines.length === 0;
    if (isAtEnd) log.scrollTop = log.scrollHeight;
  }
  watchers.add(draw);

  return {
    element,
    /** @param {View} newest */
    update(newest) {
      view = newest;
      draw();
    },
    isOnShow: () => element.getClientRects().length > 0,
    focus: () => (form.hidden ? emoji[0] : input).focus(),
    close: () => void watchers.delete(draw),
  };
}
