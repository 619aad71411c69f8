import { actionButton } from "../../lib/controls.js";
import { t } from "../../lib/i18n.js";

/**
 * Opens the choice of portraits, whose code and pictures are fetched only then.
 * @param {string} [look]
 */
export function portraitButton(look) {
  const open = async () => (await import("./picker.js")).openPortraits();
  return actionButton(t("Choose a portrait"), open, look);
}
