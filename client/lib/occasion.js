import { shortDate } from "./dates.js";
import { t } from "./i18n.js";

/**
 * The day or the round whose deals a game plays, if any.
 * @param {{belongs_to?: import("./api-types.js").BelongsTo | null}} game
 */
export function occasionName({ belongs_to }) {
  if (belongs_to?.date) return t("Deals of {date}", { date: shortDate(belongs_to.date) });
  return belongs_to?.round ? t("Tournament, round {n}", { n: belongs_to.round }) : null;
}
