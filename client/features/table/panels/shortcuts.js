/** The list of keys. */

import { toggle } from "../../../lib/controls.js";
import { openDialog } from "../../../lib/dialog.js";
import { el } from "../../../lib/dom.js";
import { t } from "../../../lib/i18n.js";
import { set } from "../../../lib/settings.js";
import { shortcuts } from "../keyboard.js";
import { preference } from "../preferences.js";

export function openShortcuts() {
  const inHand = [
    { keys: ["←", "→"], label: t("Move along my cards") },
    { keys: ["↑", "↓"], label: t("Move along the cards that I may play") },
    { keys: ["Enter", "Space"], label: t("Play or choose a card") },
    { keys: ["Esc"], label: t("Put my chosen cards back") },
  ];
  const rows = [...inHand, ...shortcuts].flatMap(({ keys, label }) => [
    el(
      "dt",
      {},
      keys.flatMap((key) => [el("kbd", {}, key), " "]),
    ),
    el("dd", {}, label),
  ]);
  const letters = toggle(t("Use letter keys"), preference("shortcuts"), (on) =>
    set("shortcuts", on),
  );
  const content = el("div", { class: "stack" }, el("dl", { class: "keys" }, rows), letters);
  openDialog(t("Keyboard shortcuts"), content);
}
