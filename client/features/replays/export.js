/** What can be taken from the page: a link to this card, the proof of the deal, the records. */

import { api } from "../../lib/api.js";
import { actionButton } from "../../lib/controls.js";
import { openDialog, toast } from "../../lib/dialog.js";
import { el, fill, find } from "../../lib/dom.js";
import { language, t } from "../../lib/i18n.js";
import { ownName } from "../../lib/seat-names.js";
import { explainDeal } from "../device-games/dialogs.js";
import { openFairness } from "../fair-deals/dialog.js";
import { linkToShare } from "../waiting-room/sharing.js";
import { fragment, shownHand, state, tableId } from "./state.js";

let isFromDevice = false;
const fair = actionButton(t("Was this deal fair?"), async () =>
  isFromDevice ? explainDeal() : openFairness(shownHand(), tableId),
);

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

/**
 * The record with the names that this page shows, and with my seat and nobody else's.
 * @param {import("../../lib/api-types.js").ReplayedHand} hand
 */
function withPlayers(hand) {
  const names = hand.seats.map((_, seat) => ownName(hand, seat));
  const { names: _names, seat: _seat, ...record } = hand.record;
  return {
    ...record,
    names: names.some(Boolean) ? names : undefined,
    seat: hand.seat ?? undefined,
  };
}

async function showAsText() {
  const body = { record: withPlayers(shownHand()), language };
  const { text } = await api("POST", "/api/records/text", body);
  const title = t("This hand as text");
  const field = el("textarea", { readonly: true, rows: 12, dir: "ltr" }, text);
  const copy = async () => {
    field.select();
    // Plain http has no clipboard API, but the old way still works there.
    if (navigator.clipboard) await navigator.clipboard.writeText(text);
    else if (!document.execCommand("copy")) return;
    toast(t("Copied"));
  };
  const note = el("span", {}, t("Paste it in a chat, or under “Review a record”."));
  const labelled = el("label", { class: "field" }, note, field);
  openDialog(title, el("div", { class: "stack" }, labelled, actionButton(t("Copy"), copy)));
}

/** @param {import("../../lib/api-types.js").Hands} answer */
export function setUpExport({ on_device, may_share }) {
  isFromDevice = on_device;
  const lines = state.hands.map((hand) => `${JSON.stringify(withPlayers(hand))}\n`);
  const href = URL.createObjectURL(new Blob(lines, { type: "application/x-ndjson" }));
  const download = el("a", { class: "button", href, download: "begum-hands.jsonl" }, t("Download"));
  const asText = actionButton(t("Copy as text"), showAsText);
  const isSealed = tableId !== null && !may_share;
  const isPlayer = state.hands.some(({ seat }) => seat !== null);
  const why = t("Others are still to play these deals, so they cannot be shared yet.");
  fill(
    find("#export"),
    !isSealed && actionButton(t("Share this moment"), share),
    [download, asText, fair],
    isSealed && isPlayer && el("p", { class: "soft" }, why),
  );
}

export function drawExport() {
  fair.hidden = !shownHand().record.proof && !isFromDevice;
}
