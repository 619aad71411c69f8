/** The page that takes records in, by paste, file or drop, and lists those that I have kept. */

import "../site/site.page.js";
import { ApiError, api, peek } from "../../lib/api.js";
import { actionButton, whileBusy } from "../../lib/controls.js";
import { confirmDialog } from "../../lib/dialog.js";
import { el, fill, find } from "../../lib/dom.js";
import { explain } from "../../lib/errors.js";
import { language, t, tn } from "../../lib/i18n.js";
import { faultInWords } from "./faults.js";

/** @import { Fault, Listed } from "../../lib/api-types.js" */

const form = find("#upload");
const text = /** @type {HTMLTextAreaElement} */ (find("textarea", form));
const picker = /** @type {HTMLInputElement} */ (find("[type=file]", form));
const faults = find("#faults");
const mostBytes = Number(form.dataset.most_bytes);

/**
 * The box has no line numbers, so show the line that a fault names.
 * @param {number} line
 */
function selectLine(line) {
  const lines = text.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, each) => sum + each.length + 1, 0);
  // A browser scrolls to the caret when the box takes focus, but not to a selection.
  text.blur();
  text.setSelectionRange(start, start);
  text.focus();
  text.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
}

/** @param {Blob} records */
async function upload(records) {
  fill(faults);
  try {
    if (records.size > mostBytes) throw new ApiError("too_large", 413, "");
    location.assign(`/r/${(await api("POST", "/api/replays", records)).id}`);
  } catch (error) {
    /** @type {Fault[] | undefined} */
    const named = error instanceof ApiError ? error.answer?.faults : undefined;
    fill(faults, named?.map(faultInWords) ?? el("p", { class: "problem" }, explain(error)));
    if (named && !(records instanceof File)) selectLine(named[0].facts.line ?? named[0].line);
    faults.scrollIntoView({ block: "nearest" });
  }
}

/** @param {Listed} replay */
function keptItem({ id, uploaded, hands, made_at }) {
  const title = uploaded
    ? tn("{n} uploaded hand", "{n} uploaded hands", hands)
    : t("A shared hand");
  const date = new Date(made_at * 1000).toLocaleString(language === "en" ? undefined : language, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const remove = async () => {
    if (!(await confirmDialog(title, t("Its link will stop working."), t("Remove")))) return;
    await api("DELETE", `/api/replays/${id}`);
    await listKept();
    find("h1").focus();
  };
  const link = el("a", { href: `/r/${id}` }, title, " ", el("span", { class: "soft" }, date));
  return el("li", {}, link, actionButton(t("Remove"), remove, "small"));
}

async function listKept() {
  const kept = (await peek("/api/me/replays"))?.replays ?? [];
  fill(find("#kept ul"), kept.map(keptItem));
  find("#kept").hidden = kept.length === 0;
}

const send = find("[type=submit]", form);
/** @param {Blob | undefined} records */
const submit = (records) => records && whileBusy(send, () => upload(records));

form.addEventListener("submit", (event) => {
  event.preventDefault();
  submit(new Blob([text.value]));
});
find("#choose-file").addEventListener("click", () => picker.click());
picker.addEventListener("change", async () => {
  await submit(picker.files?.[0]);
  picker.value = ""; // so that the same file, once mended, can be chosen again
});
form.addEventListener("dragover", (event) => event.preventDefault());
form.addEventListener("drop", (event) => {
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  submit(event.dataTransfer.files[0]);
});
find("#use-example").addEventListener("click", () => {
  text.value = find("#example").textContent ?? "";
  text.focus();
});
for (const button of form.querySelectorAll("button")) button.disabled = false;
// Also when the Back button brings the page out of the browser's cache.
addEventListener("pageshow", () => listKept().catch(() => {}));
