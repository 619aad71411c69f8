/** The coach's add-on to the table: its help, and the ways to a review and to the proof. */

import { whileBusy } from "../../lib/controls.js";
import { toast } from "../../lib/dialog.js";
import { el, find } from "../../lib/dom.js";
import { explain } from "../../lib/errors.js";
import { t } from "../../lib/i18n.js";
import { whenWorksOffline } from "../../lib/offline.js";
import { redraw } from "../../lib/redraw.js";
import { witness } from "../fair-deals/witness.js";
import { addPanelButton, addToolbarButton, onView, transport } from "../table/add-ons.js";
import { state } from "../table/state.js";
import { toggleHint } from "./hint.js";
import { followLastHand, mistakesLabel, reviewAddress } from "./last-hand.js";
import { takeBack } from "./take-back.js";
import { setUpTracker } from "./tracker.js";
import { setUpWarning } from "./warning.js";

/** @import { View } from "../../lib/api-types.js" */

const BULB = "M9.5 21h5M9 17.5c0-3-3-3.5-3-8.5a6 6 0 0 1 12 0c0 5-3 5.5-3 8.5z";
const BACK = "M8 4 3 9l5 5M3 9h11.5a5.5 5.5 0 0 1 0 11H9";

const marks = find("#play").appendChild(el("p", { class: "table-marks", role: "status" }));

let deviceMark = t("On this device");

/** @param {View} view */
function drawMarks({ settings, kind, assisted, belongs_to }) {
  const labels = [
    kind === "daily" && (belongs_to?.ranked ? t("Daily deals") : t("Unranked")),
    settings.hints && kind !== "rated" && t("Hints are on"),
    assisted && t("Assisted"),
    transport.device && (transport.device.isStored ? deviceMark : t("Not saved")),
  ];
  redraw(marks, labels, () => labels.map((label) => label && el("span", {}, label)));
}

/** @param {View} view */
function isAlone({ seat, kind, phase }) {
  return seat !== null && (kind === "solo" || kind === "practice") && phase !== "over";
}

/** @param {View} view */
async function openReview(view) {
  const address = await reviewAddress(view);
  // Leaving a table where others wait would hand my seat to a bot, and an unsaved game would end.
  const waits = isAlone(view) && !view.settings.timer && transport.device?.isStored !== false;
  const mayLeave = view.phase === "over" || view.kind === "daily" || waits;
  if (mayLeave) location.assign(address);
  else open(address, "_blank", "noopener");
}

/** @param {View} view */
async function checkLastDeal({ id, previous }) {
  if (transport.device) return (await import("../device-games/dialogs.js")).explainDeal();
  const [hands, { openFairness }] = await Promise.all([
    transport.finishedHands(),
    import("../fair-deals/dialog.js"),
  ]);
  const hand = hands.find(({ record }) => record.number === previous?.number);
  if (!hand) throw new Error("The server has no record of the hand.");
  openFairness(hand, id);
}

addToolbarButton({
  label: t("Hint"),
  icon: BULB,
  key: "I",
  shown: (view) => view.may_hint && view.phase !== "over",
  onClick: (view) => toggleHint(view).catch((error) => toast(explain(error))),
});
setUpTracker();
const back = addToolbarButton({
  label: t("Take back"),
  icon: BACK,
  key: "U",
  shown: isAlone,
  onClick: (_view, button) => whileBusy(button, takeBack),
});

for (const panel of /** @type {const} */ (["hand", "game", "menu"])) {
  addPanelButton(panel, {
    label: panel === "menu" ? t("Replay and review") : mistakesLabel,
    // A tournament's table is open to everyone once its round has ended.
    shown: ({ seat, kind, previous }) =>
      (seat !== null || kind === "tournament") && previous !== null,
    onClick: openReview,
  });
}
addPanelButton("menu", {
  label: () =>
    state.scene?.story.number === state.view?.previous?.number
      ? t("Was this deal fair?")
      : t("Was the last deal fair?"),
  shown: ({ seat, previous }) =>
    seat !== null && previous !== null && Boolean(previous.commitment || transport.device),
  onClick: checkLastDeal,
});

whenWorksOffline(() => {
  deviceMark = t("Works offline");
  if (state.view) drawMarks(state.view);
});
setUpWarning();
// A review costs the server more than all the rest of a game on the device, so it waits for a tap.
if (!transport.device) followLastHand();
onView((view) => {
  witness(view);
  drawMarks(view);
  back.ariaDisabled = `${view.last_choice.length === 0}`;
});
