// What a watcher is told about a seat, and can do about one.
import { actionButton } from "../../lib/controls.js";
import { openDialog } from "../../lib/dialog.js";
import { el, find } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { setText } from "./frame.js";
import { nameField } from "./name-field.js";
import { fetchProspects, prospectButtons, prospectPhrase } from "./prospects.js";
import { requestSeat } from "./seat-request.js";

/** @import { View } from "../../lib/api-types.js" */

/** @type {((view: View) => void) | undefined} */
let update;

/** @param {View} view */
export function drawWatcherNote(view) {
  if (view.seat === null) update ??= build(view.id);
  update?.(view);
}

/** @param {string} id */
function build(id) {
  const status = el("p", { role: "status" });
  const buttons = prospectButtons(id, ask, refresh);
  const note = el(
    "section",
    { class: "watcher-note panel", "aria-label": t("A seat for me"), hidden: true },
    status,
    buttons.all,
  );
  find("#notices").append(note);
  let isWatching = true;
  let isUnanswered = false;
  let asked = 0;
  let known = "";

  async function refresh() {
    const turn = ++asked;
    const prospects = await fetchProspects(id);
    if (turn !== asked || !isWatching || prospects.seat !== null) return;
    isUnanswered = prospects.asked && !prospects.admitted;
    const hasButtons = buttons.update(prospects);
    setText(status, prospectPhrase(prospects) ?? "");
    note.hidden = !hasButtons && status.textContent === "";
  }

  async function ask() {
    const send = () => requestSeat(id, "ask").then(refresh);
    const name = nameField(() => confirm.click());
    if (await name.known) return send();
    const confirm = actionButton(
      t("Ask for a seat"),
      async () => {
        if (!(await name.save())) return name.input.focus();
        await send();
        dialog.close();
      },
      "primary",
    );
    const dialog = openDialog(t("Ask for a seat"), name.element, { actions: [confirm] });
    name.input.focus();
  }

  return (/** @type {View} */ view) => {
    isWatching = view.seat === null;
    if (!isWatching) note.hidden = true;
    // The host's "no" shows in nothing of a watcher's view but its number.
    const { seat, seats, on_offer, next_table, phase, settings, seq } = view;
    const facts = [seat, seats, on_offer, next_table, phase === "over", settings];
    const now = JSON.stringify([facts, isUnanswered && seq]);
    if (now === known) return;
    known = now;
    if (!isWatching) return;
    refresh().catch(() => {
      known = ""; // The next view asks again.
    });
  };
}
