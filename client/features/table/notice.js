/** The strip that says when I am not really playing: the connection is down, or a bot has my seat. */

import { actionButton } from "../../lib/controls.js";
import { el, find } from "../../lib/dom.js";
import { explain } from "../../lib/errors.js";
import { t } from "../../lib/i18n.js";
import { redraw } from "../../lib/redraw.js";
import { transport } from "./connection.js";
import { state } from "./state.js";

const notice = find("#notice");

export function drawNotice() {
  const { view, connected, noRoom } = state;
  const isCovered =
    view && view.seat !== null && view.phase !== "over" && view.seats[view.seat].away;
  redraw(notice, [connected, noRoom, isCovered], () => {
    if (!connected) return el("p", {}, noRoom ? explain({ error: noRoom }) : t("Reconnecting…"));
    if (!isCovered) return null;
    const resume = () => transport.resume();
    const button = actionButton(t("Take my seat back"), resume, "gold small");
    return el("p", {}, t("A bot is playing for you."), button);
  });
}
