// What the organiser can change once a tournament is made.
import { actionButton, toggle, whileBusy } from "../../lib/controls.js";
import { confirmDialog, openDialog } from "../../lib/dialog.js";
import { el } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { countField, timerField, titleField } from "./fields.js";

/** @import { TournamentView } from "../../lib/api-types.js" */
/** @import { Send } from "./following.js" */

/**
 * @param {TournamentView} view
 * @param {Send} send
 */
export function openSettings(view, send) {
  let { open } = view;
  const name = titleField(view.name ?? "");
  const rounds = countField(t("Rounds"), view.rounds, Math.max(1, view.round));
  const timer = timerField(view.timer);
  const door = toggle(t("Take new players"), open, (isOn) => {
    open = isOn;
  });

  async function save() {
    const endsIt = view.phase === "between" && rounds.value() === view.round;
    const text = t("No round is left, so the present standings become final.");
    if (endsIt && !(await confirmDialog(t("Finish the tournament?"), text, t("Finish")))) return;
    await send("settings", {
      name: name.value(),
      rounds: rounds.value(),
      timer: timer.value(),
      open,
    });
    dialog.close();
  }

  async function callOff() {
    const text = t("It ends now, with no winner. This cannot be undone.");
    if (!(await confirmDialog(t("Call off the tournament?"), text, t("Call it off")))) return;
    await send("call-off");
    dialog.close();
  }

  const saver = el("button", { class: "button primary", form: "tournament-settings" }, t("Save"));
  const note =
    view.phase === "playing" &&
    el("p", { class: "soft" }, t("A new timer counts from the next round."));
  const fields = [name.element, rounds.element, timer.element, note, door];
  const form = el("form", { id: "tournament-settings", class: "stack" }, fields);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    whileBusy(saver, () => save().catch(name.catchOwn));
  });
  const dialog = openDialog(t("Settings"), form, {
    actions: [actionButton(t("Call it off"), callOff), saver],
  });
}
