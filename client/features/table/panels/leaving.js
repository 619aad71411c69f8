/** Leaving a game that is under way: what that means at this kind of table, and the choice. */

import { actionButton } from "../../../lib/controls.js";
import { openDialog } from "../../../lib/dialog.js";
import { el } from "../../../lib/dom.js";
import { t } from "../../../lib/i18n.js";
import { occasion } from "../add-ons.js";
import { transport } from "../connection.js";

/** @import { View } from "../../../lib/api-types.js" */

/** @param {View} view */
const waitsForMe = ({ kind, settings }) =>
  ["solo", "daily"].includes(kind) && !settings.timer && transport.device?.isStored !== false;

/** @param {View} view */
export function openLeaving(view) {
  async function leave() {
    if (occasion.leave) await occasion.leave();
    else if (!waitsForMe(view)) await transport.leave();
    location.assign(occasion.home?.href ?? "/");
  }
  async function giveUp() {
    await transport.giveUp();
    dialog.close();
  }
  const sentences = consequences(view).map((sentence) => sentence && el("p", {}, sentence));
  const dialog = openDialog(t("Leave the game?"), el("div", { class: "stack" }, sentences), {
    actions: [
      view.may_give_up
        ? actionButton(t("Give up"), giveUp)
        : actionButton(t("Cancel"), async () => dialog.close()),
      actionButton(waitsForMe(view) ? t("Wait for me") : t("Leave"), leave, "primary"),
    ],
  });
}

/** @param {View} view */
function consequences(view) {
  const { kind, seat, seats, settings } = view;
  if (occasion.leaving) return occasion.leaving;
  if (transport.device?.isStored === false) return [t("This game is not saved. Leaving ends it.")];
  if (kind === "rated") {
    return seats.some((other, at) => at !== seat && other.kind === "person" && !other.away)
      ? [t("This is a rated game. Unless you come back, it counts as last place.")]
      : [t("Nobody else is here, so this rated game ends now. It counts as last place.")];
  }
  return [
    waitsForMe(view)
      ? t("The game waits for you. You will find it on the front page.")
      : t("A bot will play your cards. Come back by this table’s link, unless your seat is taken."),
    view.may_give_up && t("If you give up, the game ends now and counts as last place."),
    kind === "friends" && settings.wait && t("To have the others wait, just close this page."),
  ];
}
