/** What can be taken from the page: a link to this card, the proof of the deal, the records. */

import { api } from "../../lib/api.js";
import { actionButton } from "../../lib/controls.js";
import { openDialog } from "../../lib/dialog.js";
import { el, fill, find } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { openFairness } from "../fair-deals/dialog.js";
import { linkToShare } from "../waiting-room/sharing.js";
import { fragment, shownHand, state, tableId } from "./state.js";

const fair = actionButton(t("Was this deal fair?"), async () => openFairness(shownHand(), tableId));

async function share() {
  const note = tableId
    ? t("Anyone with this link sees this one hand and the players’ names, but not the table.")
    : t("Anyone with this link sees what is on this page.");
  const link = linkToShare(await linkToThisCard(), null, { message: t("A hand of Hearts") });
  openDialog(t("Share this moment"), el("div", { class: "stack" }, el("p", {}, note), link));
}

async function linkToThisCard() {
  if (!tableId) return location.origin + location.pathname + fragment();
  const number = shownHand().record.number ?? 1;
  return (await api("POST", `/api/tables/${tableId}/share`, { number })).url + fragment(0);
}

export function setUpExport() {
  const lines = state.hands.map(({ record }) => `${JSON.stringify(record)}\n`);
  const href = URL.createObjectURL(new Blob(lines, { type: "application/x-ndjson" }));
  const download = el("a", { class: "button", href, download: "begum-hands.jsonl" }, t("Download"));
  fill(find("#export"), actionButton(t("Share this moment"), share), download, fair);
}

export function drawExport() {
  fair.hidden = !shownHand().record.proof;
}
