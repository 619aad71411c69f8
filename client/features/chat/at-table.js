// A table add-on: chat. A message shows on the cloth for a moment, and stays in the panel.

import { api } from "../../lib/api.js";
import { openDialog } from "../../lib/dialog.js";
import { el, find } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import {
  addSidePanel,
  addToolbarButton,
  announce,
  onMessage,
  onReconnect,
  onView,
  seatElement,
} from "../table/add-ons.js";
import { focusHand } from "../table/board.js";
import { badge, role } from "./mark.js";
import { catchUp, isHeard, isMine, note, speaker } from "./messages.js";
import { chatPanel } from "./panel.js";
import { isEmoji, spoken, written } from "./phrases.js";

/** @import { View } from "../../lib/api-types.js" */
/** @import { Message } from "./phrases.js" */

const BUBBLE_MS = 3500;
const BUBBLE_MS_A_LETTER = 50;

/** @type {View} */
let view;
/** @type {ReturnType<typeof chatPanel> | undefined} */
let inDialog;
/** @type {ReturnType<typeof chatPanel> | undefined} */
let beside;

const button = addToolbarButton({
  label: t("Talk"),
  icon: "M4 5h16v11H11l-4 4v-4H4z",
  key: "K",
  onClick: openChat,
});
button.classList.add("chat-tool");

/** @param {{phrase: string} | {text: string}} words */
async function say(words) {
  hear(await api("POST", `/api/tables/${view.id}/remarks`, words));
}

function openChat() {
  button.classList.remove("unread");
  if (beside?.isOnShow()) return beside.focus();
  catchUp(view.id).catch(() => {}); // what has been heard so far is on show
  // A phrase is one tap, and then the cards are back.
  inDialog = chatPanel(view, (words) => say(words).then(() => "phrase" in words && dialog.close()));
  const dialog = openDialog(t("Talk"), inDialog.element, { onClose: inDialog.close });
  inDialog.update(view);
}

/** @param {Message} message */
function hear(message) {
  if (!note(message) || !isHeard(view, message)) return;
  showBubble(message);
  if (isMine(view, message)) return;
  announce(`${role(message)} ${speaker(view, message)}: ${spoken(message)}`.trim());
  const isRead = inDialog?.isOnShow() || beside?.isOnShow();
  if (message.text && !isRead) button.classList.add("unread");
}

/** @param {Message} message */
function showBubble(message) {
  const seat = message.seat === null ? null : seatElement(message.seat);
  if (!seat) return;
  const words = written(message);
  const time = BUBBLE_MS + BUBBLE_MS_A_LETTER * Math.min(words.length, 80);
  showOnPortrait(seat, isEmoji(message) ? words : "…", time);
  if (isEmoji(message)) return;
  const name = el("bdi", {}, speaker(view, message));
  const bubble = el(
    "p",
    { class: "bubble" },
    message.moderator && badge(),
    name,
    " ",
    el("bdi", {}, words),
  );
  find("#remarks").append(bubble);
  setTimeout(() => bubble.remove(), time);
}

/**
 * Through the seat's style, since its portrait is redrawn whenever its score changes.
 * @param {HTMLElement} seat
 * @param {string} emoji
 * @param {number} time
 */
function showOnPortrait(seat, emoji, time) {
  clearTimeout(Number(seat.dataset.says));
  seat.style.setProperty("--says", `"${emoji}"`);
  seat.dataset.says = `${setTimeout(() => delete seat.dataset.says, time)}`;
}

onView((newest) => {
  view = newest;
  if (!beside) {
    beside = chatPanel(view, say);
    const side = addSidePanel();
    side.classList.add("chat-side");
    side.append(el("h2", {}, t("Talk")), beside.element);
    side.addEventListener("keydown", ({ key }) => key === "Escape" && focusHand());
    catchUp(view.id).catch(() => {});
  }
  beside.update(view);
  inDialog?.update(view);
});
onMessage("remark", hear);
onReconnect(() => catchUp(view.id).catch(() => {}));
