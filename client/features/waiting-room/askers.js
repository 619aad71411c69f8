// A latecomer asks for a bot's seat. The host answers without leaving the game.
import { api } from "../../lib/api.js";
import { actionButton } from "../../lib/controls.js";
import { el, fill } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { seatName } from "../../lib/seat-names.js";

/** @import { View } from "../../lib/api-types.js" */

const notice = el("section", {
  class: "askers panel stack",
  "aria-label": t("Request for a seat"),
});
let shown = "";

/** @param {View} view */
export function answerAskers(view) {
  const [asker] = view.askers;
  const seats = [...view.seats.keys()].filter(
    (seat) => view.seats[seat].kind === "bot" && !view.seats[seat].next,
  );
  const request = asker ? JSON.stringify([asker, seats]) : "";
  if (request === shown) return;
  shown = request;
  if (!asker) return notice.remove();

  /** @param {number | null} seat */
  const admit = (seat) => () =>
    api("POST", `/api/tables/${view.id}/admit`, { person: asker.id, seat });
  const offers = seats.map((seat) =>
    actionButton(t("In place of {name}", { name: seatName(view, seat) }), admit(seat), "small"),
  );
  const asks = t("{name} asks to join from the next deal.", { name: asker.name ?? t("A guest") });
  fill(
    notice,
    el("p", { role: "alert" }, el("strong", {}, asks)),
    el("div", { class: "row" }, offers, actionButton(t("Decline"), admit(null), "small quiet")),
  );
  document.body.append(notice);
}
