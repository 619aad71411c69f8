/** The strip that says when I am not really playing: the connection is down, or a bot has my seat. */

import { actionButton } from "../../lib/controls.js";
import { el, find } from "../../lib/dom.js";
import { explain } from "../../lib/errors.js";
import { t } from "../../lib/i18n.js";
import { redraw } from "../../lib/redraw.js";
import { transport } from "./connection.js";
import { currentGame, state } from "./state.js";

const notices = find("#notices");
const notice = find("#notice");
const messages = find("#messages");

/** The cloth has a place for notices. Without a cloth, or under a result, they head the page. */
function placeNotices() {
  const game = currentGame();
  const home = game && game.scene.stage !== "scored" ? messages : document.body;
  if (notices.parentElement !== home) home.prepend(notices);
  notices.toggleAttribute("data-toasts", game !== null);
}

export function drawNotice() {
  placeNotices();
  const { view, connected, noRoom } = state;
  const isCovered =
    view && view.seat !== null && view.phase !== "over" && view.seats[view.seat].away;
  const isHurried = view?.hurried && view.phase !== "over";
  const isRepeated = view?.repeated && view.phase !== "over";
  redraw(notice, [connected, noRoom, isCovered, isHurried, isRepeated, !connected && !view], () => {
    if (!connected) {
      // A table that never opened has no menu to leave by.
      const home = !view && el("a", { class: "button gold small", href: "/" }, t("Front page"));
      return el("p", {}, noRoom ? explain({ error: noRoom }) : t("Reconnecting…"), home);
    }
    if (isHurried) return el("p", {}, t("The round has been ended. Bots play what is left."));
    if (isRepeated) {
      return el(
        "p",
        {},
        t("A backup was restored. Bots play this deal, as it may have been seen."),
      );
    }
    if (!isCovered) return null;
    const resume = () => transport.resume();
    const button = actionButton(t("Take my seat back"), resume, "gold small");
    return el("p", {}, t("A bot is playing for you."), button);
  });
}
