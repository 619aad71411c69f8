// What the host can do with one seat before the game starts.
import { api } from "../../lib/api.js";
import { actionButton, segments } from "../../lib/controls.js";
import { openDialog, toast } from "../../lib/dialog.js";
import { el } from "../../lib/dom.js";
import { explain } from "../../lib/errors.js";
import { t } from "../../lib/i18n.js";
import { LEVELS, levelName } from "../../lib/seat-names.js";
import { occupant } from "./seating.js";

/** @import { View } from "../../lib/api-types.js" */
/** @import { Level } from "../../lib/seat-names.js" */

/**
 * @param {View} view
 * @param {number} seat
 */
export function openSeat(view, seat) {
  const isPerson = view.seats[seat].kind === "person";

  /**
   * @param {string} label
   * @param {string} command
   * @param {object} body
   */
  function choice(label, command, body) {
    return actionButton(label, async () => {
      await api("POST", `/api/tables/${view.id}/${command}`, body);
      dialog.close();
    });
  }

  const swaps = [...view.seats.keys()]
    .filter((other) => other !== seat && (isPerson || view.seats[other].kind === "person"))
    .map((other) => choice(swapLabel(view, seat, other), "swap", { seats: [seat, other] }));
  const content = el(
    "div",
    { class: "stack" },
    !isPerson && botLevel(view, seat),
    swaps,
    isPerson && seat !== view.seat && choice(t("Remove from the table"), "remove", { seat }),
  );
  const dialog = openDialog(occupant(view, seat), content);
  return dialog;
}

/**
 * @param {View} view
 * @param {number} seat
 */
function botLevel(view, seat) {
  /** @type {[Level, string][]} */
  const choices = LEVELS.map((level) => [level, levelName(level)]);
  return segments(t("If nobody comes, a bot plays here"), choices, view.seats[seat].bot, (level) =>
    api("POST", `/api/tables/${view.id}/bots`, { seat, level }).catch((error) =>
      toast(explain(error)),
    ),
  );
}

/**
 * @param {View} view
 * @param {number} seat
 * @param {number} other
 */
function swapLabel(view, seat, other) {
  const name = occupant(view, other);
  if (view.seats[seat].kind !== "person") {
    return other === view.seat ? t("Sit here myself") : t("Seat {name} here", { name });
  }
  if (other === view.seat) return t("Swap seats with me");
  if (view.seats[other].kind === "person") return t("Swap seats with {name}", { name });
  const players = view.seats.length;
  const steps = (other - (view.seat ?? 0) + players) % players;
  if (steps === 1) return t("Move to the seat on my left");
  if (steps === players - 1) return t("Move to the seat on my right");
  if (steps * 2 === players) return t("Move to the seat opposite me");
  return steps * 2 < players ? t("Move to the far left seat") : t("Move to the far right seat");
}
