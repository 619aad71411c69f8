// A table add-on: at the end of a rated game, my place and my new rating.
import { api } from "../../lib/api.js";
import { placeName, signed } from "../../lib/format.js";
import { t } from "../../lib/i18n.js";
import { addResultNews, onView } from "../table/add-ons.js";

/** @import { Game } from "../../lib/api-types.js" */

let hasAsked = false;

onView(async ({ id, phase }) => {
  if (phase !== "over" || hasAsked) return;
  hasAsked = true;
  try {
    const news = sentence(await api("GET", `/api/tables/${id}/result`));
    if (news) addResultNews(news);
  } catch {
    hasAsked = false; // The next view, as after reconnecting, asks again.
  }
});

/** @param {Game} game */
function sentence({ seat, seats }) {
  if (seat === null) return null;
  const { place, quit, rating, change } = seats[seat];
  const where = quit
    ? t("A bot played for you, so this counts as last place.")
    : t("Your place: {place}.", { place: placeName(place) });
  if (rating === null || change === null) return where;
  const moved = t("Rating {rating} ({change}).", { rating, change: signed(change) });
  // My place may then be better than my total, and first place may lose points.
  const why =
    !quit &&
    seats.some((other) => other.quit) &&
    t("The rating goes by totals, not places, and a bot that played for someone counts too.");
  return [where, moved, why].filter(Boolean).join(" ");
}
