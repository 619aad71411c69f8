// Telling the server's moderators about someone.
import { openDialog, toast } from "../../lib/dialog.js";
import { el } from "../../lib/dom.js";
import { explain } from "../../lib/errors.js";
import { t } from "../../lib/i18n.js";
import { REASONS } from "./reasons.js";

const LONGEST_NOTE = 500;

/**
 * @param {string} name whom the report is about
 * @param {string} about what is sent with it
 * @param {(complaint: {reason: string, note: string}) => Promise<unknown>} send
 */
export function openReport(name, about, send) {
  const reasons = Object.entries(REASONS).map(([value, label]) =>
    el("label", {}, el("input", { type: "radio", name: "reason", value, required: true }), label),
  );
  const form = el(
    "form",
    { class: "stack" },
    el("fieldset", { class: "report-reasons" }, el("legend", {}, t("What is wrong?")), reasons),
    el(
      "label",
      { class: "field" },
      el("span", {}, t("Anything to add")),
      el("textarea", { name: "note", rows: 2, dir: "auto", maxlength: LONGEST_NOTE }),
    ),
    el("p", { class: "soft" }, about),
    el("button", { class: "button primary" }, t("Send")),
  );
  const dialog = openDialog(t("Report {name}", { name }), form);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const { reason, note } = form;
    try {
      await send({ reason: reason.value, note: note.value });
      dialog.close();
      toast(t("Your report has been sent."));
    } catch (error) {
      toast(explain(error));
    }
  });
}
