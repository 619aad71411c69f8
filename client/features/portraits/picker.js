/** The dialog in which I choose my portrait. The server keeps it, and tells my tables. */

import { api, peek } from "../../lib/api.js";
import { openDialog, toast } from "../../lib/dialog.js";
import { el } from "../../lib/dom.js";
import { explain } from "../../lib/errors.js";
import { t } from "../../lib/i18n.js";
import { withPortrait } from "../../lib/portrait.js";
import { initialOf } from "../../lib/seat-names.js";
import { rememberPlayer } from "../../transport/known-player.js";

/** @import { Me, Name } from "../../lib/api-types.js" */

/** @type {Record<NonNullable<Name["portrait"]>, string>} */
const DESCRIPTIONS = {
  jasmine: t("Woman with jasmine in her hair"),
  dastar: t("Man in a blue turban"),
  scarf: t("Woman in a headscarf"),
  curls: t("Man with curly hair"),
  silver: t("Woman with silver hair"),
  poet: t("Man in a tall cap"),
  rose: t("Woman with a rose"),
  safa: t("Man in a red turban"),
  bob: t("Woman with short hair"),
  spectacles: t("Man with glasses"),
  peacock: t("Peacock"),
  elephant: t("Elephant"),
};

/** @param {(me: Me) => unknown} [onSaved] */
export async function openPortraits(onSaved) {
  /** @type {Me | null} */
  const me = await peek("/api/me");
  let saved = me?.portrait ?? "";
  let saving = Promise.resolve();

  const choices = [...Object.entries(DESCRIPTIONS), ["", t("My initial")]].map(([value, label]) => {
    const checked = value === saved;
    const input = el("input", { type: "radio", name: "portrait", value, checked });
    input.setAttribute("aria-label", label);
    input.autofocus = checked;
    const roundel = el(
      "span",
      { "aria-hidden": true },
      !value && initialOf(me?.name ?? t("Guest")),
    );
    return { input, label: el("label", { title: label }, input, withPortrait(roundel, value)) };
  });

  async function save() {
    const chosen = choices.find(({ input }) => input.checked)?.input.value ?? saved;
    if (chosen === saved) return;
    try {
      const changed = await api("PATCH", "/api/me", { portrait: chosen || null });
      rememberPlayer(changed);
      saved = chosen;
      onSaved?.(changed);
    } catch (error) {
      for (const { input } of choices) input.checked = input.value === saved;
      toast(explain(error));
    }
  }

  const title = t("Choose a portrait");
  const group = el(
    "div",
    { class: "portraits", role: "radiogroup", "aria-label": title },
    choices.map(({ label }) => label),
  );
  // One save at a time, so that the last choice wins.
  group.addEventListener("change", () => {
    saving = saving.then(save);
  });
  const note = el("p", { class: "soft" }, t("Everyone at your table sees it."));
  const done = el("button", { class: "button primary", onclick: () => dialog.close() }, t("Done"));
  const dialog = openDialog(title, [note, group], { actions: [done] });
}
