// Questions about seats that come up during a game. They neither cover my cards nor take the focus.
import { api } from "../../lib/api.js";
import { actionButton } from "../../lib/controls.js";
import { el, find } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { redraw } from "../../lib/redraw.js";
import { seatName } from "../../lib/seat-names.js";
import { focusHand } from "../table/board.js";
import { drawWatcherNote } from "./watcher-note.js";

/** @import { View } from "../../lib/api-types.js" */

const askers = el("section", { class: "panel stack", "aria-label": t("Request for a seat") });
const absent = el("section", { class: "panel stack", "aria-label": t("Who is away") });
const notes = el("div", { class: "seat-notes" }, askers, absent);

/** @param {View} view */
export function drawNotes(view) {
  if (!notes.isConnected) find("#notices").append(notes);
  const hadFocus = notes.contains(document.activeElement);
  drawAsker(view);
  drawAbsent(view);
  drawWatcherNote(view);
  if (hadFocus && !notes.contains(document.activeElement)) focusHand();
}

/** @param {View} view */
function drawAsker(view) {
  const asker = view.phase !== "over" && view.askers[0];
  redraw(askers, asker && [asker, view.on_offer], () => {
    if (!asker) return null;
    /** @param {number | null} seat */
    const admit = (seat) => () =>
      api("POST", `/api/tables/${view.id}/admit`, { person: asker.id, seat });
    const offers = view.on_offer.map((seat) =>
      actionButton(t("In place of {name}", { name: seatName(view, seat) }), admit(seat), "small"),
    );
    const name = asker.name ?? t("A guest");
    const asks = t("{name} asks to join from the next deal.", { name });
    return [
      el("p", { role: "alert" }, el("strong", {}, asks)),
      el("div", { class: "row" }, offers, actionButton(t("Decline"), admit(null), "small quiet")),
    ];
  });
}

/**
 * Those who are away, once the game can go no further without them.
 * @param {View} view
 */
function drawAbsent(view) {
  const isWaiting = view.seat !== null && view.phase !== "over" && !view.decision;
  const awaited = [...view.seats.keys()].filter((seat) => {
    const { missing, away } = view.seats[seat];
    const isDue = view.phase === "passing" ? !view.has_passed[seat] : view.turn === seat;
    return isWaiting && isDue && missing && !away;
  });
  redraw(absent, awaited, () => {
    if (awaited.length === 0) return null;
    const offers = awaited.map((seat) =>
      actionButton(
        t("Let a bot play for {name}", { name: seatName(view, seat) }),
        () => api("POST", `/api/tables/${view.id}/cover`, { seat }),
        "small",
      ),
    );
    const waits = t("The game waits for whoever is away. A bot can play until they are back.");
    return [el("p", { role: "alert" }, waits), el("div", { class: "row" }, offers)];
  });
}
