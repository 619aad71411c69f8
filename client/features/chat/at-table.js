// A table add-on: talking. A remark shows beside its speaker for a moment, and stays in the panel.

import { focusHand } from "../../board/hand.js";
import { api } from "../../lib/api.js";
import { openDialog } from "../../lib/dialog.js";
import { el } from "../../lib/dom.js";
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
import { catchUp, isHeard, isMine, note, speaker } from "./messages.js";
import { talkPanel } from "./panel.js";
import { isEmoji, spoken, written } from "./phrases.js";

/** @import { View } from "../../lib/types.js" */
/** @import { Remark } from "./phrases.js" */

const BUBBLE_MS = 3500;
const BUBBLE_MS_A_LETTER = 50;

/** @type {View} */
let view;
/** @type {ReturnType<typeof talkPanel> | undefined} */
let inDialog;
/** @type {ReturnType<typeof talkPanel> | undefined} */
let beside;

const button = addToolbarButton({
  label: t("Talk"),
  icon: "M4 5h16v11H11l-4 4v-4H4z",
  key: "K",
  onClick: openTalk,
});
button.classList.add("talk-tool");

/** @param {{phrase: string} | {text: string}} words */
async function say(words) {
  hear(await api("POST", `/api/tables/${view.id}/remarks`, words));
}

function openTalk() {
  button.classList.remove("unread");
  if (beside?.isOnShow()) return beside.focus();
  catchUp(view.id).catch(() => {}); // what has been heard so far is on show
  // A phrase is one tap, and then the cards are back.
  inDialog = talkPanel(view, (words) => say(words).then(() => "phrase" in words && dialog.close()));
  const dialog = openDialog(t("Talk"), inDialog.element, { onClose: inDialog.close });
  inDialog.update(view);
}

/** @param {Remark} remark */
function hear(remark) {
  if (!note(remark) || !isHeard(view, remark)) return;
  showBubble(remark);
  if (isMine(view, remark)) return;
  announce(`${speaker(view, remark)}: ${spoken(remark)}`);
  const isRead = inDialog?.isOnShow() || beside?.isOnShow();
  if (remark.text && !isRead) button.classList.add("unread");
}

/** @param {Remark} remark */
function showBubble(remark) {
  const seat = remark.seat === null ? null : seatElement(remark.seat);
  if (!seat) return;
  const words = written(remark);
  const look = isEmoji(remark) ? "bubble emoji" : "bubble";
  const bubble = el("p", { class: look, "aria-hidden": true }, el("bdi", {}, words));
  seat.querySelector(".bubble")?.remove();
  seat.append(bubble);
  setTimeout(() => bubble.remove(), BUBBLE_MS + BUBBLE_MS_A_LETTER * Math.min(words.length, 80));
}

onView((newest) => {
  view = newest;
  if (!beside) {
    beside = talkPanel(view, say);
    const side = addSidePanel();
    side.classList.add("talk-side");
    side.append(el("h2", {}, t("Talk")), beside.element);
    side.addEventListener("keydown", ({ key }) => key === "Escape" && focusHand());
    catchUp(view.id).catch(() => {});
  }
  beside.update(view);
  inDialog?.update(view);
});
onMessage("remark", hear);
onReconnect(() => catchUp(view.id).catch(() => {}));
