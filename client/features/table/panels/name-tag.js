import { el } from "../../../lib/dom.js";
import { t } from "../../../lib/i18n.js";
import { ICONS, icon } from "../../../lib/icons.js";
import { levelName, seatName } from "../../../lib/seat-names.js";

/**
 * A seat's name. Bots have names like people's, so theirs never appear without the bot's mark.
 * @param {import("../../../lib/api-types.js").View} view
 * @param {number} seat
 */
export function nameTag(view, seat) {
  const { kind, bot } = view.seats[seat];
  const level = t("{level} bot.", { level: levelName(bot) });
  const mark = el("span", { role: "img", "aria-label": level, title: level }, icon(ICONS.bot));
  const name = el("bdi", {}, seatName(view, seat));
  return el("span", { class: "name-tag" }, name, kind === "bot" && mark);
}
