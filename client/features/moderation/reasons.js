import { t } from "../../lib/i18n.js";

/** @type {Record<string, string>} what a player can be reported for */
export const REASONS = {
  abuse: t("Rude or abusive"),
  name: t("Offensive name"),
  cheating: t("Cheating"),
  stalling: t("Wasting time on purpose"),
};
