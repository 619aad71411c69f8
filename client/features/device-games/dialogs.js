/** What a game on this device cannot do, and what there is in its place. */

import { api } from "../../lib/api.js";
import { actionButton } from "../../lib/controls.js";
import { openDialog } from "../../lib/dialog.js";
import { el } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { inTime } from "../../transport/patience.js";
import { termsOf } from "../../transport/terms.js";
import { serverSwitch } from "./setting.js";

/** @param {import("../../lib/api-types.js").View} view */
export function offerNewTable(view) {
  async function open() {
    const { id } = await inTime(api("POST", "/api/tables", { ...termsOf(view), wait: true }));
    location.assign(`/t/${id}`);
  }
  const text = t(
    "Friends need a new table, and a connection. This game waits for you on the front page.",
  );
  openDialog(t("Invite a friend"), el("p", {}, text), {
    actions: [actionButton(t("Open a new table"), open, "primary")],
  });
}

export function explainStaying() {
  const text = t("This game runs on this device, so it cannot move to another.");
  const content = el("div", { class: "stack" }, el("p", {}, text), serverSwitch());
  openDialog(t("Move to another device"), content);
}

export function explainDeal() {
  const sentences = [
    t(
      "There, Begum shuffles with the browser’s random numbers, and bots see only their own cards.",
    ),
    t("But there is no seal to check, and the server cannot vouch for it. So it is never rated."),
  ];
  const content = [
    el("h3", {}, t("This hand was dealt on the player’s device.")),
    ...sentences.map((sentence) => el("p", {}, sentence)),
  ];
  openDialog(t("Was this deal fair?"), el("div", { class: "stack" }, content));
}
